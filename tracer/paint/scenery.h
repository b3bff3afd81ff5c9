#pragma once

#include <vector>

#include "runtime/level/level.h"
#include "tracer/paint/roads.h"

namespace trackwright::raster {

struct Disc {
    Vec2 at;
    double radius_px = 0;
};

struct PlacedProp {
    Prop kind = Prop::tree;
    Disc place;
};

/// All that a tower cannot stand on.
struct Scenery {
    std::vector<Disc> water;        ///< These run together into ponds.
    std::vector<PlacedProp> props;  ///< From the back of the picture to the front.
    bool invented = false;          ///< Otherwise it stands on the level's own blocked ground.
};

/// `amount` is `PaintOptions::scenery`.
[[nodiscard]] Scenery plan_scenery(Canvas& canvas, const Level& level, const Roads& roads, double amount);

}  // namespace trackwright::raster
