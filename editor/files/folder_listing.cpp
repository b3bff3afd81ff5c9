#include "editor/files/folder_listing.h"

#include <algorithm>
#include <cstdlib>

#include "editor/formats/plain_text.h"
#include "runtime/base/input_error.h"

namespace trackwright {
namespace fs = std::filesystem;

bool has_extension(const fs::path& file, std::span<const std::string> extensions) {
    std::string name = file.filename().string();
    std::ranges::transform(name, name.begin(), lower_case);
    return extensions.empty() ||
           std::ranges::any_of(extensions, [&](const std::string& end) { return name.ends_with(end); });
}

std::vector<FolderEntry> list_folder(const fs::path& folder, std::span<const std::string> extensions) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error)) {
        std::error_code broken_link;
        const FolderEntry entry{at->path().filename().string(), at->is_directory(broken_link)};
        if (entry.name.starts_with('.')) continue;
        if (entry.is_folder || has_extension(entry.name, extensions)) entries.push_back(entry);
    }
    if (error) throw InputError(folder.string(), "cannot list it: " + error.message());
    std::ranges::sort(entries, {},
                      [](const FolderEntry& entry) { return std::pair(!entry.is_folder, folded(entry.name)); });
    return entries;
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && *home != '\0' ? home : "/";
}

fs::path typed_path(const fs::path& folder, std::string_view typed) {
    if (typed == "~") return home_folder();
    const fs::path path =
        (typed.starts_with("~/") ? home_folder() / typed.substr(2) : folder / typed).lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

std::string short_path(const fs::path& path) {
    const std::string home = home_folder().string() + "/";
    const std::string text = path.string();
    return (text + "/").starts_with(home) ? "~" + text.substr(home.size() - 1) : text;
}

}  // namespace trackwright
