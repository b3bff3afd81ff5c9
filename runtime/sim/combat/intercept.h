#pragma once

#include <optional>

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// When a shot of `speed` can first meet a target that is at `offset` from the turret and keeps its `velocity`:
/// the smallest positive root of (V·V - s²)t² + 2(P·V)t + P·P = 0, or 0 for a target on the turret.
[[nodiscard]] std::optional<double> intercept_time(Vec2 offset, Vec2 velocity, double speed);

/// Of length 1, `degrees` clockwise from the right. Unlike std::sin, it gives the same bits everywhere.
[[nodiscard]] Vec2 direction_at(double degrees);

/// `vector` turned by the angle of the direction `by`.
constexpr Vec2 rotated(Vec2 vector, Vec2 by) { return vector * by.x + perpendicular(vector) * by.y; }

}  // namespace trackwright
