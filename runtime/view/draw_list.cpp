#include "runtime/view/draw_list.h"

#include <array>

namespace trackwright {
namespace {

DrawCommand& add(DrawList& list, DrawKind kind, Colour colour, std::span<const Vec2> points, double size = 0,
                 double thickness = 0) {
    list.commands.push_back({kind, colour, static_cast<std::uint32_t>(list.points.size()),
                             static_cast<std::uint32_t>(points.size()), static_cast<float>(size),
                             static_cast<float>(thickness)});
    for (const Vec2 point : points) list.points.push_back({static_cast<float>(point.x), static_cast<float>(point.y)});
    return list.commands.back();
}

double fitting_rounding(Box box, double rounding) {
    return std::max(0.0, std::min({rounding, box.size.x / 2, box.size.y / 2}));
}

}  // namespace

void DrawList::clear() {
    commands.clear();
    points.clear();
    bytes.clear();
}

void DrawList::disc(Vec2 centre, double radius, Colour colour) {
    if (radius > 0) add(*this, DrawKind::disc, colour, {&centre, 1}, radius);
}

void DrawList::ring(Vec2 centre, double radius, double thickness, Colour colour) {
    if (radius > 0 && thickness > 0) add(*this, DrawKind::ring, colour, {&centre, 1}, radius, thickness);
}

void DrawList::line(Vec2 from, Vec2 to, double thickness, Colour colour) {
    line(std::array{from, to}, thickness, colour);
}

void DrawList::line(std::span<const Vec2> through, double thickness, Colour colour) {
    if (through.size() >= 2 && thickness > 0) add(*this, DrawKind::line, colour, through, 0, thickness);
}

void DrawList::polygon(std::span<const Vec2> corners, Colour colour) {
    if (corners.size() < 3) return;
    add(*this, DrawKind::polygon, colour, corners);
    if (cross(corners[1] - corners[0], corners[2] - corners[1]) < 0) {
        std::reverse(points.end() - static_cast<std::ptrdiff_t>(corners.size()), points.end());
    }
}

void DrawList::rectangle(Box box, double rounding, Colour colour) {
    add(*this, DrawKind::rectangle, colour, std::array{box.at, box.end()}, fitting_rounding(box, rounding));
}

void DrawList::frame(Box box, double rounding, double thickness, Colour colour) {
    add(*this, DrawKind::frame, colour, std::array{box.at, box.end()}, fitting_rounding(box, rounding), thickness);
}

void DrawList::text(Vec2 at, std::string_view text, const TextStyle& style) {
    if (text.empty()) return;
    DrawCommand& command = add(*this, DrawKind::text, style.colour, {&at, 1}, style.size);
    command.first_byte = static_cast<std::uint32_t>(bytes.size());
    command.byte_count = static_cast<std::uint32_t>(text.size());
    command.align = style.align;
    command.bold = style.bold ? 1 : 0;
    bytes += text;
}

void DrawList::picture(int id, Vec2 corner, Vec2 across, Vec2 down, Box part, Colour colour) {
    const std::array corners{corner, corner + across, corner + across + down, corner + down, part.at, part.end()};
    add(*this, DrawKind::picture, colour, corners).picture = id;
}

void DrawList::dots(std::span<const Vec2> centres, double radius, Colour colour) {
    for (std::size_t first = 0; first < centres.size(); first += max_dots) {
        add(*this, DrawKind::dots, colour, centres.subspan(first, std::min(max_dots, centres.size() - first)), radius);
    }
}

}  // namespace trackwright
