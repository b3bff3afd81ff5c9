// What this user's commands have written, kept in their data folder, where a level from elsewhere has no say.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace trackwright {

/// Records that we wrote `bytes` to `file` for `purpose`. Throws InputError when it cannot.
void keep_receipt(const std::filesystem::path& file, std::string_view bytes, const std::string& purpose);

/// Whether the last that we wrote to `file` was for `purpose`.
[[nodiscard]] bool was_written_for(const std::filesystem::path& file, const std::string& purpose);

/// Whether `bytes` are what we last wrote to `file`.
[[nodiscard]] bool is_as_written(const std::filesystem::path& file, std::string_view bytes);

}  // namespace trackwright
