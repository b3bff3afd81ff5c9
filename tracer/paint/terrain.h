// The flat layers of a painting, in the order that they go on.
#pragma once

#include "runtime/level/level.h"
#include "tracer/paint/roads.h"
#include "tracer/paint/scenery.h"

namespace trackwright::raster {

/// A maze is faintly chequered, to show its cells.
void paint_ground(Canvas& canvas, const Level& level);
void paint_trims(Canvas& canvas, const Roads& roads, const Scenery& scenery);
void paint_water(Canvas& canvas, std::span<const Disc> water);
void paint_road(Canvas& canvas, const Roads& roads);
/// Pebbles on the road, and grass and leaves over its edges.
void paint_verges(Canvas& canvas, const Roads& roads);

}  // namespace trackwright::raster
