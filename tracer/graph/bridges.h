#pragma once

#include <functional>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// Whether a guessed road may pass through a point.
using Passable = std::function<bool(Vec2)>;

/// Carries each loose end on under whatever hides the road: to an end that faces it, to the side of a road that it
/// points at, or out of the picture.
void bridge_gaps(RoadGraph& graph, const Passable& passable);

}  // namespace trackwright::road_finding
