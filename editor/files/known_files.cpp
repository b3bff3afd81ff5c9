#include "editor/files/known_files.h"

#include <algorithm>
#include <string>

#include "editor/files/file_stamp.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json_text.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view recent_format = "trackwright-recent";
constexpr int recent_version = 1;
constexpr std::size_t most_recent_files = 12;

struct Recent {
    std::vector<std::string> files;
};

Record record_of(Recent& recent) { return {{{"files", &recent.files}}}; }

fs::path recent_list() { return user_data_folder() / "recent.json"; }

Recent read_recent() {
    try {
        Recent recent;
        read_versioned_text(read_file(recent_list()), recent_format, recent_version, &recent);
        return recent;
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace

std::vector<fs::path> recent_files() {
    std::vector<fs::path> files;
    for (const std::string& file : read_recent().files) {
        if (stamp_of(file)) files.emplace_back(file);
    }
    return files;
}

void add_recent_file(const fs::path& file) {
    Recent recent = read_recent();
    if (!recent.files.empty() && recent.files.front() == file.string()) return;
    std::erase(recent.files, file.string());
    recent.files.insert(recent.files.begin(), file.string());
    recent.files.resize(std::min(recent.files.size(), most_recent_files));
    try {
        write_file(recent_list(), versioned_text(recent_format, recent_version, &recent));
    } catch (const InputError&) {
        return;
    }
}

std::vector<fs::path> sample_files() {
    const fs::path prefix = folder_of("/proc/self/exe").parent_path();
    std::vector<fs::path> files;
    for (const fs::path& folder : {prefix / "share/trackwright/maps", prefix.parent_path() / "maps"}) {
        std::error_code no_folder;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
            if (entry.path().extension() == ".json") files.push_back(entry.path());
        }
        if (!files.empty()) break;
    }
    std::ranges::sort(files);
    return files;
}

bool is_sample(const fs::path& file) {
    const std::vector<fs::path> samples = sample_files();
    return !samples.empty() && !relative_name(file, samples.front().parent_path()).starts_with("..");
}

}  // namespace trackwright
