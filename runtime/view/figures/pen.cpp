#include "runtime/view/figures/pen.h"

#include <array>

namespace trackwright {
namespace {

constexpr std::size_t max_corners = 24;

/// Points on screen, without allocating.
struct Outline {
    std::array<Vec2, max_corners> points;
    std::size_t count = 0;

    void add(Vec2 point) { points[count++] = point; }
    std::span<const Vec2> all() const { return {points.data(), count}; }
};

Outline outline_of(const Pen& pen, std::initializer_list<Vec2> points) {
    Outline outline;
    for (const Vec2 point : points) outline.add(pen.on_screen(point));
    return outline;
}

Outline widened(const Outline& shape, double by) {
    Outline wide;
    for (std::size_t i = 0; i < shape.count; ++i) {
        const Vec2 corner = shape.points[i];
        const Vec2 from_last = unit(corner - shape.points[(i + shape.count - 1) % shape.count]);
        const Vec2 from_next = unit(corner - shape.points[(i + 1) % shape.count]);
        const Vec2 outward = unit(from_last + from_next);
        wide.add(corner + outward * (by / std::max(0.4, std::abs(cross(outward, from_last)))));
    }
    return wide;
}

void fill(const Pen& pen, const Outline& shape, Colour colour) {
    if (pen.edge > 0) pen.list->polygon(widened(shape, pen.edge * pen.scale).all(), faded(ink::outline, pen.opacity));
    pen.list->polygon(shape.all(), faded(colour, pen.opacity));
}

void stroke(const Pen& pen, const Outline& line, double thickness, Colour colour) {
    if (pen.edge > 0) {
        pen.list->line(line.all(), (thickness + 2 * pen.edge) * pen.scale, faded(ink::outline, pen.opacity));
    }
    pen.list->line(line.all(), thickness * pen.scale, faded(colour, pen.opacity));
}

}  // namespace

void Pen::disc(Vec2 centre, double radius, Colour colour) const {
    if (edge > 0) list->disc(on_screen(centre), (radius + edge) * scale, faded(ink::outline, opacity));
    list->disc(on_screen(centre), radius * scale, faded(colour, opacity));
}

void Pen::ball(Vec2 centre, double radius, Colour colour) const {
    disc(centre, radius, darker(colour, 0.25));
    const Vec2 middle = on_screen(centre);
    const double size = radius * scale;
    list->disc(middle - Vec2{0.09, 0.12} * size, size * 0.83, faded(colour, opacity));
    list->disc(middle - Vec2{0.33, 0.4} * size, size * 0.24, faded(lighter(colour, 0.55), opacity));
}

void Pen::oval(Vec2 centre, Vec2 radii, Colour colour) const {
    static const auto circle = [] {
        std::array<Vec2, max_corners> points;
        for (std::size_t i = 0; i < max_corners; ++i) points[i] = unit_at(full_turn * i / max_corners);
        return points;
    }();
    Outline shape;
    const std::size_t stride = std::max(radii.x, radii.y) * scale < 10 ? 2 : 1;
    for (std::size_t i = 0; i < max_corners; i += stride) {
        shape.add(on_screen(centre + Vec2{circle[i].x * radii.x, circle[i].y * radii.y}));
    }
    fill(*this, shape, colour);
}

void Pen::box(Vec2 centre, Vec2 half_size, Colour colour) const {
    const Vec2 other{half_size.x, -half_size.y};
    polygon({centre - half_size, centre + other, centre + half_size, centre - other}, colour);
}

void Pen::polygon(std::initializer_list<Vec2> corners, Colour colour) const {
    fill(*this, outline_of(*this, corners), colour);
}

void Pen::regular(int sides, double radius, Colour colour) const {
    Outline shape;
    for (int i = 0; i < sides; ++i) shape.add(on_screen(unit_at(full_turn * (i + 0.5) / sides) * radius));
    fill(*this, shape, colour);
}

void Pen::line(std::initializer_list<Vec2> through, double thickness, Colour colour) const {
    stroke(*this, outline_of(*this, through), thickness, colour);
}

void Pen::ring(Vec2 centre, double radius, double thickness, Colour colour) const {
    list->ring(on_screen(centre), radius * scale, thickness * scale, faded(colour, opacity));
}

void Pen::arc(double radius, double from_angle, double to_angle, double thickness, Colour colour) const {
    constexpr int pieces = 10;
    Outline curve;
    for (int i = 0; i <= pieces; ++i) {
        curve.add(on_screen(unit_at(mix(from_angle, to_angle, static_cast<double>(i) / pieces)) * radius));
    }
    stroke(*this, curve, thickness, colour);
}

void Pen::heart(Colour colour) const {
    disc({-0.46, -0.3}, 0.55, colour);
    disc({0.46, -0.3}, 0.55, colour);
    polygon({{-0.87, 0.07}, {0, -0.3}, {0.87, 0.07}, {0, 0.95}}, colour);
}

}  // namespace trackwright
