#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// The routes over the best connected piece of a graph.
struct Network {
    std::vector<Line>
        routes;  ///< From spawn to exit. The main one is first, and the others share its trunk and direction.
    std::vector<Line> roads;    ///< Each edge that a route walks, once.
    std::optional<Vec2> loop;   ///< A place on a ring, or on a road that parts from the main one and rejoins it.
    double unwalked_merit = 0;  ///< Of the rest of that piece.
};

/// Whether two lines are painted alike. A branch that is not like the main road is a river or a wall.
using LookAlike = std::function<bool(const Line&, const Line&)>;

[[nodiscard]] Network find_network(const RoadGraph& graph, const LookAlike& look_alike);

/// Adds each like road that never meets those of `network`, but runs from the frame to the frame or to the same castle.
void add_separate_roads(Network& network, const RoadGraph& graph, const LookAlike& look_alike);

}  // namespace trackwright::road_finding
