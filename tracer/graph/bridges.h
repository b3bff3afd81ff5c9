#pragma once

#include <functional>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// How unlikely it is that a road passes unseen at a point: about 1 under a tree or a bridge, more on open ground, and
/// infinite where the user has ruled it out.
using Toll = std::function<double(Vec2)>;
inline constexpr double least_toll = 0.5;

/// Carries each loose end on under whatever hides the road: to an end that faces it, to another stretch of road, or out
/// of the picture.
void bridge_gaps(RoadGraph& graph, const Toll& toll);

}  // namespace trackwright::road_finding
