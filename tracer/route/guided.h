#pragma once

#include <span>

#include "tracer/reading/reading.h"

namespace trackwright::road_finding {

/// A line for each leg between one guide and the next, in scene pixels. Legs follow the graph where it joins their
/// guides, and the cheapest path elsewhere.
[[nodiscard]] std::vector<Line> guided_legs(const Scene& scene, const Reading& reading, std::span<const Vec2> guides);

}  // namespace trackwright::road_finding
