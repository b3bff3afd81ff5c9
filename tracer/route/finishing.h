#pragma once

#include <span>

#include "tracer/reading/reading.h"
#include "tracer/trace.h"

namespace trackwright::road_finding {

/// In the picture's pixels.
struct FinishedRoute {
    Route route;
    Drift drift;
    Vec2 worst_drift_at;
};

/// A route from a rough line in scene pixels: centred, smoothed and fitted, with ends near the frame carried out to it.
[[nodiscard]] FinishedRoute finish_route(const Scene& scene, const Reading& reading, const Line& rough);

/// The same for the legs between `guides`, which are in the picture's pixels. The route starts and ends on its first
/// and last guides, and bends to any other that is clearly off the middle of the road.
[[nodiscard]] FinishedRoute finish_guided_route(const Scene& scene, const Reading& reading, std::span<const Line> legs,
                                                std::span<const Vec2> guides);

}  // namespace trackwright::road_finding
