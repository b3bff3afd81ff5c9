#pragma once

#include <optional>
#include <span>

#include "tracer/graph/line.h"

namespace trackwright::road_finding {

/// An endless straight line.
struct Straight {
    Vec2 through;
    Vec2 way;  ///< Of length 1.

    Vec2 nearest_to(Vec2 point) const { return through + way * dot(point - through, way); }
};

/// The level or upright line that `spots` follow, if they do. Many roads are laid on a grid, and knowing it places a
/// short or ragged stretch far better than its own edges can.
[[nodiscard]] std::optional<Straight> ruled_line(std::span<const Spot> spots, double radius);

}  // namespace trackwright::road_finding
