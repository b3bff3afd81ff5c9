// Waves to and from spreadsheets: a row for each spawn group.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

/// With a header, and waves numbered from 1. Use a tab for the clipboard. Semicolons bring decimal commas with them.
[[nodiscard]] std::string waves_table(std::span<const Wave> waves, char separator);

/// The waves in the order of their numbers, which may start anywhere. Without a header, the columns are those of
/// `waves_table`. Names must be `level`'s, in any letter case. Throws InputError with the line, column and cause.
[[nodiscard]] std::vector<Wave> waves_from_table(std::string_view text, const Level& level);

}  // namespace trackwright
