#pragma once

#include <span>
#include <vector>

#include "tracer/reading/reading.h"
#include "tracer/trace.h"

struct trackwright::RoadAnalysis {
    road_finding::Scene scene;
    std::vector<road_finding::Reading>
        readings;  ///< Best first. Each has a route, but for a blank one when no other has.
};

namespace trackwright::road_finding {

/// Below this score, nothing looks clearly like a road.
inline constexpr double sure_score = -3;

/// The reading that best explains a route through `points`, which are in scene pixels.
[[nodiscard]] const Reading& reading_through(const RoadAnalysis& analysis, std::span<const Vec2> points);

/// Whether two readings found much the same roads.
[[nodiscard]] bool agree(const Reading& a, const Reading& b);

}  // namespace trackwright::road_finding
