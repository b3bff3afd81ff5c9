#pragma once

#include <vector>

#include "runtime/level/level_check.h"
#include "tracer/trace.h"

namespace trackwright {

/// All that `check` reports, errors first: the level's own problems, missing pictures, and routes that have left the
/// painted road. Reads and analyses the level's art.
[[nodiscard]] std::vector<Problem> check_level(const Level& level);

/// The same, for a caller that holds the art and its analysis. What needs one that is null is left out.
[[nodiscard]] std::vector<Problem> check_level(const Level& level, const Image* art, const RoadAnalysis* roads);

}  // namespace trackwright
