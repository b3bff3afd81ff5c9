#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright {

[[nodiscard]] double polyline_length(std::span<const Vec2> points);

/// Points at equal steps of about `spacing` along the line, both ends included.
[[nodiscard]] std::vector<Vec2> resampled(std::span<const Vec2> points, double spacing);

/// The few points that keep the line within `tolerance` of itself (Douglas and Peucker).
[[nodiscard]] std::vector<Vec2> simplified(std::span<const Vec2> points, double tolerance);

struct NearestOnLine {
    Vec2 at;
    double distance = 0;
    std::size_t segment = 0;  ///< Between this point and the next.
    double share = 0;         ///< 0 to 1 along that segment.
};
/// `points` holds at least one.
[[nodiscard]] NearestOnLine nearest_on_polyline(std::span<const Vec2> points, Vec2 to);

/// By the even-odd rule. The last corner joins the first.
[[nodiscard]] bool polygon_contains(std::span<const Vec2> corners, Vec2 point);

}  // namespace trackwright
