#include "editor/formats/export/delivery.h"

#include "runtime/base/files.h"
#include "runtime/output/receipts.h"
#include "runtime/play/arcade_files.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

std::string purpose_of(const fs::path& source, const ExportSettings& settings) {
    return settings.format + '\0' + resolved(source).string();
}

/// The first of `sources` is the level or the campaign.
ExportReport deliver(Exported exported, const std::vector<fs::path>& sources, const ExportSettings& settings,
                     Replacing replacing) {
    const fs::path main = settings.path;
    if (!main.has_filename()) throw InputError(settings.path, "expected the name of a file to write");
    std::vector<Output> outputs{{main, std::move(exported.bytes), false, purpose_of(sources.front(), settings)}};
    for (SideFile& side : exported.side_files) {
        outputs.push_back({main.parent_path() / (main.stem().string() + side.suffix), std::move(side.bytes)});
        // The user chose the main name, but not this one, so it must not lead anywhere else.
        if (std::error_code ignored; fs::is_symlink(outputs.back().path, ignored)) {
            throw InputError(outputs.back().path.string(), "this is a link, and an export will not write through it");
        }
    }
    check_outputs(outputs, sources, replacing);

    ExportReport report{.notes = std::move(exported.notes)};
    // The main file goes last, so that an engine that reloads it finds the others ready.
    std::ranges::reverse(outputs);
    for (const Output& output : outputs) {
        const std::string trouble = write_output(output);
        if (!trouble.empty()) report.notes.push_back("This export will not repeat by itself: " + trouble);
        report.files.insert(report.files.begin(), output.path);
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
    std::vector<fs::path> sources{campaign};
    for (const PlaylistLevel& entry : load_playlist(campaign).levels) {
        std::ranges::copy(files_used_by(entry.level), std::back_inserter(sources));
    }
    return deliver(export_format(settings.format).write_campaign(campaign), sources, settings, replacing);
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
