// Running tracks. Offsetting a traced line crosses itself on tight bends, so the track is measured as a stadium.
#pragma once

#include <optional>
#include <span>

#include "runtime/level/route.h"
#include "tracer/picture/image.h"

namespace trackwright {

inline constexpr int max_lanes = 32;

/// A lap of each lane, from the inside out, easing from one to the next along a straight. It comes in where a straight
/// runs on out of the ring, and leaves by another such way or else the same one. The first and last of `guides` move
/// the spawn and the exit; a spawn nearer the outer lane laps from the outside in.
/// Empty when the picture has no track. Throws InputError unless `lanes` is from 1 to `max_lanes`.
[[nodiscard]] std::optional<Route> trace_lanes(const Image& art, int lanes, std::span<const Vec2> guides = {});

}  // namespace trackwright
