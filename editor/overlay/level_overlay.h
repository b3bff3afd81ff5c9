// A level's cells, routes and the tracer's findings, as draw commands over the art.
#pragma once

#include <vector>

#include "editor/overlay/marks.h"
#include "runtime/level/cells.h"

namespace trackwright {

class TraceSession;

/// All that takes time to work out from a level, to keep until it changes.
struct LevelShapes {
    std::vector<FlatCurve> routes;
    Cells cells;                          ///< For free placement, a finer sampling of the ground.
    bool on_cells = true;                 ///< Towers go on the grid.
    std::vector<std::vector<Vec2>> ways;  ///< Those that enemies would find across tiles or a maze.
};
[[nodiscard]] LevelShapes level_shapes(const Level& level);

/// In place of missing art.
void draw_plain_map(const Marks& marks, const Level& level, const LevelShapes& shapes);
/// Cells, tiles and pads. `strong` is for when the user works on them.
void draw_ground(const Marks& marks, const Level& level, const LevelShapes& shapes, bool strong);
void draw_routes(const Marks& marks, const LevelShapes& shapes, std::size_t selected, bool with_ends);
/// Stretches off the road, and doubtful places.
void draw_findings(const Marks& marks, const TraceSession& tracing);
void draw_road_strokes(const Marks& marks, const Level& level);

}  // namespace trackwright
