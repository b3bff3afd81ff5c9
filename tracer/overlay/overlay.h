#pragma once

#include <span>

#include "runtime/level/level.h"
#include "tracer/picture/image.h"
#include "tracer/trace.h"

namespace trackwright {

/// `art` with the level drawn on it: buildable cells, blocked ground, routes with their direction and guides, and a
/// ring at each doubtful place.
[[nodiscard]] Image draw_overlay(Image art, const Level& level, std::span<const TraceWarning> warnings = {});

}  // namespace trackwright
