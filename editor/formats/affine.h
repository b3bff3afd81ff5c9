#pragma once

#include <numbers>
#include <vector>

#include "runtime/geometry/curve.h"

namespace trackwright {

inline constexpr double radians_per_degree = std::numbers::pi / 180;

/// A change of coordinates, given by where the two axes and the origin go.
struct Affine {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin;

    Vec2 of_offset(Vec2 offset) const { return x * offset.x + y * offset.y; }
    Vec2 of_point(Vec2 point) const { return origin + of_offset(point); }
    /// The mean stretch, for what has no direction, such as a road's width.
    double of_length(double size) const { return size * std::sqrt(std::abs(cross(x, y))); }
};

/// `inner` applies first.
inline Affine operator*(const Affine& outer, const Affine& inner) {
    return {outer.of_offset(inner.x), outer.of_offset(inner.y), outer.of_point(inner.origin)};
}

inline Affine inverse(const Affine& affine) {
    const double area = cross(affine.x, affine.y);
    const Affine turned{Vec2{affine.y.y, -affine.x.y} / area, Vec2{-affine.y.x, affine.x.x} / area};
    return {turned.x, turned.y, -turned.of_offset(affine.origin)};
}

inline Affine translation(Vec2 offset) { return {.origin = offset}; }
inline Affine scaling(Vec2 factors) { return {{factors.x, 0}, {0, factors.y}}; }
/// Stretches a box of size `from` over one of size `to`.
inline Affine stretching(Vec2 from, Vec2 to) { return scaling({to.x / from.x, to.y / from.y}); }
/// Clockwise on screen.
inline Affine rotation(double radians) {
    const Vec2 axis{std::cos(radians), std::sin(radians)};
    return {axis, perpendicular(axis)};
}

inline std::vector<Node> transformed(std::vector<Node> nodes, const Affine& affine) {
    for (Node& node : nodes) {
        node.at = affine.of_point(node.at);
        node.in = affine.of_offset(node.in);
        node.out = affine.of_offset(node.out);
        node.width_px = affine.of_length(node.width_px);
    }
    return nodes;
}

}  // namespace trackwright
