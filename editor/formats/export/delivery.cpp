#include "editor/formats/export/delivery.h"

#include "editor/formats/export/receipts.h"
#include "runtime/base/files.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_fields.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

struct Output {
    fs::path path;
    std::string bytes;
};

std::string purpose_of(const fs::path& source, const ExportSettings& settings) {
    return settings.format + '\0' + resolved(source).string();
}

std::vector<fs::path> files_used_by(Level level, const fs::path& level_file) {
    level.exports.clear();
    std::vector<fs::path> files{level_file};
    if (fs::path(level.rules_origin.base).is_absolute()) files.emplace_back(level.rules_origin.base);
    for_each_leaf(&level, [&](const Value& leaf, const FieldInfo& info, const std::string& /*place*/) {
        if (info.unit == "path") files.emplace_back(*std::get<std::string*>(leaf.target));
    });

    return files;
}

bool holds_a_level(std::string_view bytes) {
    return bytes.substr(0, 200).find("\"trackwright-level\"") != std::string_view::npos;
}

/// Throws InputError for a file that may never be replaced.
bool is_in_the_way(const Output& output, const std::vector<fs::path>& sources) {
    const std::string place = output.path.string();
    std::error_code ignored;
    for (const fs::path& source : sources) {
        if (source.empty()) continue;
        if (resolved(source) == resolved(output.path) || fs::equivalent(source, output.path, ignored)) {
            throw InputError(place, "the export is made from this file, and will not replace it; choose another name");
        }
    }
    if (!fs::exists(output.path, ignored)) return false;
    const std::string old = read_file(output.path, max_picture_file_bytes);
    if (holds_a_level(old)) throw InputError(place, "this is a level, and an export will not replace it");
    return !old.empty() && old != output.bytes && !is_as_written(output.path, old);
}

/// The first of `sources` is the level or the campaign.
ExportReport deliver(Exported exported, const std::vector<fs::path>& sources, const ExportSettings& settings,
                     Replacing replacing) {
    const fs::path main = settings.path;
    if (!main.has_filename()) throw InputError(settings.path, "expected the name of a file to write");
    std::vector<Output> outputs{{main, std::move(exported.bytes)}};
    for (SideFile& side : exported.side_files) {
        outputs.push_back({main.parent_path() / (main.stem().string() + side.suffix), std::move(side.bytes)});
        // The user chose the main name, but not this one, so it must not lead anywhere else.
        if (std::error_code ignored; fs::is_symlink(outputs.back().path, ignored)) {
            throw InputError(outputs.back().path.string(), "this is a link, and an export will not write through it");
        }
    }
    std::string in_the_way;
    for (const Output& output : outputs) {
        if (is_in_the_way(output, sources)) in_the_way += (in_the_way.empty() ? "" : ", ") + output.path.string();
    }
    if (!in_the_way.empty() && replacing == Replacing::only_our_own) {
        throw FileInTheWay(in_the_way, "not from an earlier export on this computer, or changed since");
    }

    ExportReport report{.notes = std::move(exported.notes)};
    // The main file goes last, so that an engine that reloads it finds the others ready.
    std::ranges::reverse(outputs);
    for (const Output& output : outputs) {
        write_file(output.path, output.bytes);
        report.files.insert(report.files.begin(), output.path);
        try {
            keep_receipt(output.path, output.bytes, output.path == main ? purpose_of(sources.front(), settings) : "");
        } catch (const InputError& error) {
            report.notes.push_back(std::string("This export will not repeat by itself: ") + error.what());
        }
    }
    return report;
}

}  // namespace

ExportReport export_level(const Level& level, const fs::path& level_file, const ExportSettings& settings,
                          Replacing replacing) {
    Exported exported =
        naming(level_file.string(), [&] { return make_export({level, settings, fs::path(settings.path).stem()}); });
    return deliver(std::move(exported), files_used_by(level, level_file), settings, replacing);
}

ExportReport export_campaign(const fs::path& campaign, const ExportSettings& settings, Replacing replacing) {
    return deliver(export_format(settings.format).write_campaign(campaign), {campaign}, settings, replacing);
}

bool is_approved(const fs::path& level_file, const ExportSettings& settings) {
    return !settings.path.empty() && was_written_for(settings.path, purpose_of(level_file, settings));
}

Repeats repeat_exports(const Level& level, const fs::path& level_file) {
    Repeats repeats;
    for (const ExportSettings& settings : level.exports) {
        if (!settings.on_save) continue;
        try {
            if (!is_approved(level_file, settings)) {
                throw InputError(settings.path,
                                 "the level asks to be exported here; if that is right, do it once by hand");
            }
            const auto [files, notes] = export_level(level, level_file, settings);
            repeats.report.files.insert(repeats.report.files.end(), files.begin(), files.end());
            repeats.report.notes.insert(repeats.report.notes.end(), notes.begin(), notes.end());
        } catch (const InputError& error) {
            repeats.failures.push_back(std::string("Not exported: ") + error.what());
        }
    }
    return repeats;
}

const ExportSettings* stored_export(const Level& level, const ExportSettings& settings) {
    const auto found = std::ranges::find_if(level.exports, [&](const ExportSettings& stored) {
        if (stored.path.empty() || settings.path.empty()) {
            return stored.path == settings.path && stored.format == settings.format;
        }
        return resolved(stored.path) == resolved(settings.path);
    });
    return found == level.exports.end() ? nullptr : &*found;
}

Level with_export(Level level, const ExportSettings& settings) {
    if (const ExportSettings* stored = stored_export(level, settings)) {
        level.exports[static_cast<std::size_t>(stored - level.exports.data())] = settings;
    } else {
        level.exports.push_back(settings);
    }
    return level;
}

}  // namespace trackwright
