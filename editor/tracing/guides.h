#pragma once

#include <vector>

#include "tracer/trace.h"

namespace trackwright {

/// What the user can drag: the route's own guides, or else its two ends.
[[nodiscard]] std::vector<Vec2> shown_guides(const Route& route);

/// The route's own guides, or else the few that make the tracer go the way that it goes now.
/// Its ends alone might take a short cut.
[[nodiscard]] std::vector<Vec2> working_guides(const RoadAnalysis& analysis, const Route& route);

/// Where among `guides` a new one at `point` belongs: in the leg of `route` that passes nearest.
[[nodiscard]] std::size_t place_among_guides(const Route& route, const std::vector<Vec2>& guides, Vec2 point);

/// Gives `route` these guides, and the nodes that the tracer finds for them.
void follow_guides(const RoadAnalysis& analysis, Route& route, const std::vector<Vec2>& guides);

}  // namespace trackwright
