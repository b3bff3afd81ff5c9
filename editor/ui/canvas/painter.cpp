#include "editor/ui/canvas/painter.h"

#include <algorithm>

#include "editor/ui/widgets/theme.h"

namespace trackwright {
namespace {

/// Keeps one shape within 16-bit indices.
constexpr std::size_t max_line_points = 4000;

ImVec2 im(DrawPoint point) { return {point.x, point.y}; }

void set_path(ImDrawList& target, std::span<const DrawPoint> points) {
    for (const DrawPoint point : points) target.PathLineTo(im(point));
}

void paint_line(ImDrawList& target, const DrawCommand& command, std::span<const DrawPoint> points) {
    for (std::size_t first = 0; first + 1 < points.size(); first += max_line_points - 1) {
        set_path(target, points.subspan(first, std::min(max_line_points, points.size() - first)));
        target.PathStroke(command.colour, 0, command.thickness);
    }
}

void paint_text(ImDrawList& target, const DrawCommand& command, DrawPoint at, std::string_view text) {
    constexpr float line_height_em = 1.21F;
    const float size = command.size * line_height_em;
    Font font = command.bold != 0 ? Font::bold : size < dp(15) ? Font::small : Font::body;
    if (command.bold != 0 && size > dp(19))
        font = size > dp(30) && std::ranges::all_of(text, [](char letter) { return letter > 0; }) ? Font::title
                                                                                                  : Font::heading;
    draw_text(target, {at.x, at.y}, text, command.colour, font, {static_cast<double>(command.align) / 2, 0.5}, size);
}

void paint_picture(ImDrawList& target, const DrawCommand& command, std::span<const DrawPoint> points,
                   const Texture& texture) {
    const DrawPoint low = points[4];
    const DrawPoint high = points[5];
    target.AddImageQuad(texture.id(), im(points[0]), im(points[1]), im(points[2]), im(points[3]), im(low),
                        {high.x, low.y}, im(high), {low.x, high.y}, command.colour | 0xffffff);
}

/// Each dot is the font's own disc, so a crowd costs four vertices a head and no change of texture.
void paint_dots(ImDrawList& target, const DrawCommand& command, std::span<const DrawPoint> centres) {
    const auto [low, high] = disc_in_font();
    const float radius = command.size;
    target.PrimReserve(static_cast<int>(centres.size()) * 6, static_cast<int>(centres.size()) * 4);
    for (const DrawPoint at : centres) {
        target.PrimRectUV({at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}, low, high, command.colour);
    }
}

}  // namespace

void paint_commands(ImDrawList& target, const DrawList& list, std::span<const Texture> pictures) {
    for (const DrawCommand& command : list.commands) {
        const std::span<const DrawPoint> points = list.points_of(command);
        if (points.empty()) continue;
        const ImVec2 first = im(points.front());
        const ImVec2 last = im(points.back());
        switch (command.kind) {
            case DrawKind::disc: target.AddCircleFilled(first, command.size, command.colour); break;
            case DrawKind::ring: target.AddCircle(first, command.size, command.colour, 0, command.thickness); break;
            case DrawKind::line: paint_line(target, command, points); break;
            case DrawKind::polygon:
                set_path(target, points);
                target.PathFillConvex(command.colour);
                break;
            case DrawKind::rectangle: target.AddRectFilled(first, last, command.colour, command.size); break;
            case DrawKind::frame:
                target.AddRect(first, last, command.colour, command.size, 0, command.thickness);
                break;
            case DrawKind::text: paint_text(target, command, points.front(), list.text_of(command)); break;
            case DrawKind::picture:
                if (static_cast<std::size_t>(command.picture) < pictures.size() && pictures[command.picture]) {
                    paint_picture(target, command, points, pictures[command.picture]);
                }
                break;
            case DrawKind::dots: paint_dots(target, command, points); break;
        }
    }
}

}  // namespace trackwright
