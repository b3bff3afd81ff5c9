#pragma once

#include <string>
#include <vector>

#include "runtime/level/level.h"
#include "tracer/trace.h"

namespace trackwright {

struct TracedLevel {
    Level level;
    Trace trace;                     ///< With the level's routes.
    std::vector<std::string> notes;  ///< What was kept as it was, and why.
};

/// A playable level for a picture and its routes, with blocked ground proposed.
[[nodiscard]] Level traced_level(const Image& art, const std::string& art_path, std::vector<Route> routes);

/// Whether a level holds anything that tracing its picture afresh would not give back, guides and lanes aside.
[[nodiscard]] bool has_hand_work(const Level& level);

/// Traces each route of `level` again, with its guides. Routes keep their names and directions; those edited by hand,
/// and all else that the designer set, stay as they are. `analysis` was made with the level's strokes.
[[nodiscard]] TracedLevel retrace(Level level, const Image& art, const RoadAnalysis& analysis);

}  // namespace trackwright
