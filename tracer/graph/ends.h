#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// A place where a road may go on unseen.
struct End {
    Arc arc = 0;  ///< Leads from the end into the road.
    int node = 0;
    Vec2 at;
    Vec2 outwards;
    bool loose = true;             ///< Otherwise it is the stem of a T, which may be a crossing with one arm hidden.
    std::size_t curled_spots = 0;  ///< Beyond `at`: a ridge's last spots curl along whatever cuts the road off.
};

/// Those inside the picture.
[[nodiscard]] std::vector<End> find_ends(const RoadGraph& graph);

void cut_curl(RoadGraph& graph, const End& end);

/// The node at the spot nearest to `point`, made by splitting an edge if need be.
int node_at(RoadGraph& graph, Vec2 point);

/// Of three arcs that leave one node, the one that the other two run straight past.
[[nodiscard]] std::optional<Arc> stem_of(const RoadGraph& graph, std::span<const Arc> arcs);

}  // namespace trackwright::road_finding
