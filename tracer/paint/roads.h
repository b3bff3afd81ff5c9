#pragma once

#include <vector>

#include "runtime/level/level.h"
#include "tracer/paint/canvas.h"

namespace trackwright::raster {

/// Where enemies appear or leave, and the way that points off the road there.
struct RoadEnd {
    Vec2 at;
    Vec2 outward;
    double width_px = 0;
    bool spawn = false;
};

/// The shape of a level's roads, whether they come from routes or tiles.
struct Roads {
    std::vector<FlatCurve> lines;
    std::vector<RoadEnd> ends;  ///< Only those well inside the picture.
    DistanceField field;
};

[[nodiscard]] Roads lay_roads(const Canvas& canvas, const Level& level);

void add_line(DistanceField& field, const FlatCurve& line);

}  // namespace trackwright::raster
