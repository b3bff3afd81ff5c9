#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tracer/reading/analysis.h"

namespace trackwright::road_finding {

/// A warning whose message is `before`, the place, and `after`. `at` and `radius` are in scene pixels.
[[nodiscard]] TraceWarning warning_at(const Scene& scene, TraceWarning::Kind kind, Vec2 at, double radius,
                                      std::string_view before, std::string_view after);

/// One for each long stretch of `lines` that was guessed.
[[nodiscard]] std::vector<TraceWarning> gap_warnings(const Scene& scene, const Reading& reading,
                                                     std::span<const Line> lines);

/// The best readings that differ from the winner and from each other, and are not far behind it.
[[nodiscard]] std::vector<const Reading*> rivals_of_best(const RoadAnalysis& analysis);

/// Every reason to doubt the winning reading.
[[nodiscard]] std::vector<TraceWarning> doubts_about_best(const RoadAnalysis& analysis,
                                                          std::span<const Reading* const> rivals);

}  // namespace trackwright::road_finding
