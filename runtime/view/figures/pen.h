#pragma once

#include <initializer_list>

#include "runtime/view/colours.h"

namespace trackwright {

inline constexpr double full_turn = 6.283185307179586;

inline Vec2 unit_at(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// Draws in a figure's own frame: its radius is 1, x points ahead and y to its right.
struct Pen {
    DrawList* list = nullptr;
    Vec2 at;
    double scale = 1;
    Vec2 ahead{1, 0};
    double opacity = 1;
    double edge = 0;  ///< Fills get a dark outline this wide.

    Vec2 on_screen(Vec2 point) const { return at + (ahead * point.x + perpendicular(ahead) * point.y) * scale; }
    Pen moved(Vec2 by) const { return {list, on_screen(by), scale, ahead, opacity, edge}; }
    Pen scaled(double factor) const { return {list, at, scale * factor, ahead, opacity, edge}; }
    Pen facing(Vec2 direction) const { return {list, at, scale, direction, opacity, edge}; }
    Pen turned(double angle) const { return facing(ahead * std::cos(angle) + perpendicular(ahead) * std::sin(angle)); }
    /// With the screen's axes, for light and for signs.
    Pen upright() const { return facing({1, 0}); }
    Pen inked() const { return {list, at, scale, ahead, opacity, std::clamp(0.09, 0.9 / scale, 0.9 / scale + 0.09)}; }
    Pen dimmed(double factor) const { return {list, at, scale, ahead, opacity * factor, edge}; }

    void disc(Vec2 centre, double radius, Colour colour) const;
    /// A disc lit from the top left.
    void ball(Vec2 centre, double radius, Colour colour) const;
    void oval(Vec2 centre, Vec2 radii, Colour colour) const;
    void box(Vec2 centre, Vec2 half_size, Colour colour) const;
    /// Convex, with at most 24 corners.
    void polygon(std::initializer_list<Vec2> corners, Colour colour) const;
    void regular(int sides, double radius, Colour colour) const;
    void line(std::initializer_list<Vec2> through, double thickness, Colour colour) const;
    void ring(Vec2 centre, double radius, double thickness, Colour colour) const;
    void arc(double radius, double from_angle, double to_angle, double thickness, Colour colour) const;
    void heart(Colour colour) const;
};

}  // namespace trackwright
