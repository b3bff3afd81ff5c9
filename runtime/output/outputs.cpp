#include "runtime/output/outputs.h"

#include "runtime/base/files.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_fields.h"
#include "runtime/output/receipts.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_output_bytes = 300 * megabyte;

bool holds_a_level(std::string_view bytes) { return bytes.find("\"trackwright-level\"") != std::string_view::npos; }

bool is_in_the_way(const Output& output) {
    if (!holds_data(output.path)) return false;
    if (fs::file_size(output.path) > max_output_bytes) return true;
    const std::string old = read_file(output.path, max_output_bytes);
    if (old == output.bytes || is_as_written(output.path, old)) return false;
    if (!output.is_level && holds_a_level(old)) {
        throw InputError(output.path.string(),
                         "this is a level, and the result will not replace it; choose another name");
    }
    return true;
}

}  // namespace

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return !a.empty() && !b.empty() && (fs::equivalent(a, b, missing) || resolved(a) == resolved(b));
}

bool holds_data(const fs::path& path) {
    std::error_code missing;
    return fs::is_regular_file(path, missing) && !fs::is_empty(path, missing);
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

void check_outputs(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs, Replacing replacing) {
    std::string in_the_way;
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const std::string place = output->path.string();
        const auto is_this = [&](const fs::path& other) { return same_file(other, output->path); };
        if (std::any_of(inputs.begin(), inputs.end(), is_this)) {
            throw InputError(place, "the result is made from this file, and will not replace it; choose another name");
        }
        if (std::any_of(outputs.begin(), output, [&](const Output& other) { return is_this(other.path); })) {
            throw InputError(place, "two results would go to this one file; choose another name");
        }
        if (std::error_code missing; fs::is_directory(output->path, missing)) {
            throw InputError(place, "this is a folder, not a file");
        }
        if (is_in_the_way(*output)) in_the_way += (in_the_way.empty() ? "" : ", ") + place;
    }
    if (!in_the_way.empty() && replacing == Replacing::only_our_own) {
        throw FileInTheWay(in_the_way, "not an earlier result from this computer, or changed since");
    }
}

std::string write_output(const Output& output) {
    write_file(output.path, output.bytes);
    try {
        keep_receipt(output.path, output.bytes, output.purpose);
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace trackwright
