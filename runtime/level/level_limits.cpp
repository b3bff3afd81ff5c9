#include "runtime/level/level_limits.h"

#include <array>

#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"

namespace trackwright {
namespace {

constexpr std::size_t max_drawn_px = 5'000'000;

/// Along the handles, which is never less than along the curves.
double drawn_px(const Level& level) {
    double total = 0;
    for (const Route& route : level.routes) {
        for (std::size_t i = 1; i < route.nodes.size(); ++i) {
            const Cubic cubic = cubic_between(route.nodes[i - 1], route.nodes[i]);
            total += polyline_length(std::array{cubic.start, cubic.leaving, cubic.arriving, cubic.end});
        }
    }
    for (const RoadStroke& stroke : level.tracing.strokes) total += polyline_length(stroke.points);
    for (const GroundStroke& stroke : level.ground.strokes) total += polyline_length(stroke.points);
    for (const BlockedArea& area : level.ground.blocked) total += polyline_length(area.outline);
    return std::fmin(total, 1e15);
}

}  // namespace

std::vector<Fault> limit_faults(const Level& level) {
    std::size_t nodes = 0;
    for (const Route& route : level.routes) nodes += route.nodes.size();
    std::size_t points = 0;
    for (const RoadStroke& stroke : level.tracing.strokes) points += stroke.points.size();
    for (const GroundStroke& stroke : level.ground.strokes) points += stroke.points.size();
    for (const BlockedArea& area : level.ground.blocked) points += area.outline.size();
    std::size_t groups = 0;
    for (const Wave& wave : level.waves) groups += wave.groups.size();

    std::vector<Fault> faults;
    const auto limit = [&](const char* place, std::size_t count, const char* things, std::size_t most) {
        if (count <= most) return;
        faults.push_back(
            {place, std::to_string(count) + " " + things + " are more than the limit of " + std::to_string(most)});
    };
    limit("routes", nodes, "nodes", max_level_nodes);
    limit("ground", points, "points of strokes and outlines", max_level_points);
    limit("routes", static_cast<std::size_t>(drawn_px(level)), "px of routes, strokes and outlines", max_drawn_px);
    limit("waves", groups, "spawn groups", max_level_groups);
    limit("ground.grid.cell_px", cell_layout(level).count(), "cells", max_cells);
    return faults;
}

}  // namespace trackwright
