#pragma once

#include <vector>

#include "runtime/fields/walk.h"
#include "runtime/level/level.h"

namespace trackwright {

inline constexpr std::size_t max_level_nodes = 20'000;
inline constexpr std::size_t max_level_groups = 100'000;
inline constexpr std::size_t max_level_points = 200'000;  ///< Of brush strokes and outlines together.

/// The limits that span several fields. A level past one is not opened.
[[nodiscard]] std::vector<Fault> limit_faults(const Level& level);

}  // namespace trackwright
