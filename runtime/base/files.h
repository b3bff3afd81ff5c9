#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace trackwright {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;
inline constexpr std::size_t max_text_file_bytes = 32 * megabyte;

/// All of a regular file. Throws InputError, naming it, when it is unreadable or larger than `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes = max_text_file_bytes);

/// Writes beside `path` and then renames, so a failure (an InputError) leaves the old file whole.
/// Makes missing folders, and keeps an existing file's permissions and any link to it.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Absolute, and through any links, as far as it exists.
[[nodiscard]] std::filesystem::path resolved(const std::filesystem::path& path);

/// `target` as a file in `folder` should name it: relative, with forward slashes.
[[nodiscard]] std::string relative_name(const std::filesystem::path& target, const std::filesystem::path& folder);

/// The reverse. Backslashes count as slashes, for names typed on Windows.
[[nodiscard]] std::string absolute_name(std::string name, const std::filesystem::path& folder);

/// The folder that the names inside a file are relative to: the one that really holds it, through any link.
[[nodiscard]] std::filesystem::path folder_of(const std::filesystem::path& file);

/// Where records, recent files and recovery copies are kept. It may not exist yet.
[[nodiscard]] std::filesystem::path user_data_folder();

}  // namespace trackwright
