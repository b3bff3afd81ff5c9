#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright::road_finding {

/// A point on the middle of a road.
struct Spot {
    Vec2 at;
    double radius = 0;     ///< Half of the road's width here.
    bool guessed = false;  ///< No road is seen here.
};

/// Spots in order, a pixel or a few apart.
using Line = std::vector<Spot>;

[[nodiscard]] std::vector<Vec2> points_of(std::span<const Spot> line);
[[nodiscard]] double line_length(std::span<const Spot> line);
[[nodiscard]] Line backwards(std::span<const Spot> line);

/// Spots at equal steps of about `spacing`, both ends included.
[[nodiscard]] Line respaced(std::span<const Spot> line, double spacing);

/// Guessed spots along straight lines through `corners`.
[[nodiscard]] Line guessed_line(std::span<const Vec2> corners, double radius);

/// Each unbroken stretch of guessed spots.
[[nodiscard]] std::vector<std::span<const Spot>> guessed_runs(std::span<const Spot> line);

/// Averages each spot with those up to `reach` places either side, twice. The ends stay.
[[nodiscard]] Line smoothed(Line line, int reach);

/// The index of the spot nearest to `point`.
[[nodiscard]] std::size_t nearest_spot(std::span<const Spot> line, Vec2 point);

/// Reorders `values`, of which there is at least one.
[[nodiscard]] double median_of(std::vector<double>& values);

/// In radians, 0 to pi.
[[nodiscard]] inline double angle_between(Vec2 a, Vec2 b) { return std::abs(std::atan2(cross(a, b), dot(a, b))); }

/// The unit direction at a spot, from those up to `reach` places either side.
[[nodiscard]] inline Vec2 tangent_at(std::span<const Spot> line, std::size_t index, std::size_t reach) {
    return unit(line[std::min(index + reach, line.size() - 1)].at - line[index - std::min(index, reach)].at);
}

}  // namespace trackwright::road_finding
