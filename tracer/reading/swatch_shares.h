#pragma once

#include <span>
#include <vector>

#include "tracer/colour/groups.h"
#include "tracer/graph/road_graph.h"
#include "tracer/reading/scene.h"

namespace trackwright::road_finding {

/// The colours that are commoner on these roads than beside them and in the picture at large.
[[nodiscard]] RoadColours colours_along(const Scene& scene, std::span<const Line> roads, double radius);

/// For each swatch, how surely it is open ground, 0 to 1: how common colours like it are beside the graph's roads.
[[nodiscard]] std::vector<double> open_ground(const Scene& scene, const RoadGraph& graph);

}  // namespace trackwright::road_finding
