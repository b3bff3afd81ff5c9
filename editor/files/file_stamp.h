#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace trackwright {

/// Enough to tell that a file has been written. Going by path also catches programs that replace a file to save it.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    bool operator==(const FileStamp&) const = default;
};

/// Empty when there is no such file.
[[nodiscard]] inline std::optional<FileStamp> stamp_of(const std::filesystem::path& file) {
    std::error_code error;
    const FileStamp stamp{std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error)};
    return error ? std::nullopt : std::optional(stamp);
}

}  // namespace trackwright
