#include "runtime/level/level_limits.h"

#include "runtime/level/cells.h"

namespace trackwright {

std::vector<Fault> limit_faults(const Level& level) {
    std::size_t nodes = 0;
    for (const Route& route : level.routes) nodes += route.nodes.size();
    std::size_t points = 0;
    for (const RoadStroke& stroke : level.tracing.strokes) points += stroke.points.size();
    for (const GroundStroke& stroke : level.ground.strokes) points += stroke.points.size();
    for (const BlockedArea& area : level.ground.blocked) points += area.outline.size();

    std::vector<Fault> faults;
    const auto limit = [&](const char* place, std::size_t count, const char* things, std::size_t most) {
        if (count <= most) return;
        faults.push_back(
            {place, std::to_string(count) + " " + things + " are more than the limit of " + std::to_string(most)});
    };
    limit("routes", nodes, "nodes", max_level_nodes);
    limit("ground", points, "points of strokes and outlines", max_level_points);
    limit("ground.grid.cell_px", cell_layout(level).count(), "cells", max_cells);
    return faults;
}

}  // namespace trackwright
