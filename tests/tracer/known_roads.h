// Pictures whose centre lines are known exactly, and how far a traced route is from one.
#pragma once

#include <numbers>
#include <string>
#include <vector>

#include "runtime/geometry/polyline.h"
#include "runtime/level/new_level.h"
#include "tracer/paint/chance.h"
#include "tracer/paint/paint.h"

namespace trackwright {

using raster::Dice;

inline constexpr int known_width_px = 960;
inline constexpr int known_height_px = 624;
inline constexpr double known_road_px = 42;

inline std::vector<Node> curve_through(const std::vector<Vec2>& points) {
    return nodes_through(points, known_road_px, NodeKind::automatic);
}

inline std::vector<Node> square_road() {
    const std::vector<Vec2> corners{{-30, 120}, {780, 120}, {780, 310}, {180, 310}, {180, 500}, {990, 500}};
    return nodes_through(corners, known_road_px, NodeKind::corner);
}

inline std::vector<Node> looping_road() {
    return curve_through({{-60, 440},
                          {180, 480},
                          {410, 370},
                          {510, 200},
                          {400, 100},
                          {290, 200},
                          {410, 370},
                          {620, 510},
                          {760, 430},
                          {710, 230},
                          {820, 130},
                          {1020, 190}});
}

/// Two turns, with a strip of ground half as wide as the road between them.
inline std::vector<Node> spiral_road() {
    std::vector<Vec2> points{{-60, 40}, {240, 40}};
    for (int eighth = 0; eighth <= 16; ++eighth) {
        points.push_back(Vec2{480, 320} +
                         raster::heading(eighth / 8.0 - 0.25) * (280 - 1.5 * known_road_px * eighth / 8));
    }
    points.insert(points.end(), {{565, 215}, {570, 300}, {480, 350}});
    return curve_through(points);
}

/// From the left edge to the right, in bends that differ with the seed.
inline std::vector<Node> winding_road(std::uint64_t seed) {
    Dice dice(seed);
    std::vector<Vec2> points{{-80, dice.between(250, 370)}};
    for (int bend = 0; bend < 4; ++bend) {
        const double y = 312 + (bend % 2 == 0 ? 1 : -1) * dice.between(70, 200);
        const double x = 165 + 210 * bend + dice.between(-15, 15);
        points.insert(points.end(), {{x - 50, y}, {x + 50, y}});
    }
    points.push_back({1040, dice.between(250, 370)});
    return curve_through(points);
}

inline Image painted(const std::vector<Node>& road, const std::string& theme, std::uint64_t seed) {
    return paint(new_level({.width = known_width_px, .height = known_height_px}, {{.nodes = road}}), {theme, seed})
        .image;
}

struct RouteError {
    double mean_px = 0;
    double worst_px = 0;
    Vec2 worst_at;
};

/// Of each point of `route` from `truth`.
inline RouteError error_from(const std::vector<Node>& route, const std::vector<Node>& truth) {
    const std::vector<Vec2> line = flatten(truth).points;
    const std::vector<Vec2> points = resampled(flatten(route).points, 6);
    RouteError error;
    for (const Vec2 point : points) {
        const double miss = nearest_on_polyline(line, point).distance;
        error.mean_px += miss / static_cast<double>(points.size());
        if (miss > error.worst_px) error.worst_at = point;
        error.worst_px = std::max(error.worst_px, miss);
    }
    return error;
}

}  // namespace trackwright
