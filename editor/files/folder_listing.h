// What the file dialog shows, and what a typed name means.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace trackwright {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
    bool operator==(const FolderEntry&) const = default;
};

[[nodiscard]] inline std::vector<std::string> picture_extensions() {
    return {".png", ".jpg", ".jpeg", ".webp", ".bmp"};
}

/// In any case. An empty list takes every file.
[[nodiscard]] bool has_extension(const std::filesystem::path& file, std::span<const std::string> extensions);

/// Folders and then files, each by name, without hidden ones. Throws InputError when the folder cannot be read.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                                   std::span<const std::string> extensions);

[[nodiscard]] std::filesystem::path home_folder();

/// A name or a path, perhaps starting with "~", as typed while `folder` is shown.
[[nodiscard]] std::filesystem::path typed_path(const std::filesystem::path& folder, std::string_view typed);

/// With "~" for the home folder.
[[nodiscard]] std::string short_path(const std::filesystem::path& path);

}  // namespace trackwright
