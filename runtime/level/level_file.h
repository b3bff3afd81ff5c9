#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "runtime/level/level.h"

namespace trackwright {

inline constexpr int level_format_version = 1;

/// Throws InputError with the file, the place and the cause. Missing art is not an error, and nor is
/// anything that the editor can mend, such as a wave of an unknown enemy: level_check.h finds those.
[[nodiscard]] Level load_level(const std::filesystem::path& path);

/// Leaves the old file whole when it throws InputError.
void save_level(const Level& level, const std::filesystem::path& path);

/// The text of a level file that is, or would be, in `folder`. Paths in it are relative to that.
[[nodiscard]] Level parse_level(std::string_view text, const std::filesystem::path& folder);
[[nodiscard]] std::string level_text(const Level& level, const std::filesystem::path& folder);

/// The JSON Schema that docs/schema/level.schema.json holds.
[[nodiscard]] std::string level_schema_text();

}  // namespace trackwright
