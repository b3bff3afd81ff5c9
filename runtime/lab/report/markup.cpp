#include "runtime/lab/report/markup.h"

#include <array>

#include "runtime/base/text.h"

namespace trackwright {
namespace {

std::string attribute(std::string_view name, std::string_view value) {
    return " " + std::string(name) + "=\"" + markup_text(value) + "\"";
}

std::string attribute(std::string_view name, double value) { return attribute(name, number_text(value, 1)); }

std::string element_of(const DrawList& list, const DrawCommand& command) {
    const std::span<const DrawPoint> points = list.points_of(command);
    const DrawPoint first = points.front();
    const bool stroked = command.kind == DrawKind::ring || command.kind == DrawKind::line;
    const std::string colour = css_colour(command.colour);
    const std::string paint =
        stroked ? attribute("fill", "none") + attribute("stroke", colour) + attribute("stroke-width", command.thickness)
                : attribute("fill", colour);
    if (command.kind == DrawKind::text) {
        constexpr std::array anchors{"start", "middle", "end"};
        return "<text" + attribute("x", first.x) + attribute("y", first.y + 0.35 * command.size) +
               attribute("font-size", command.size) +
               attribute("text-anchor", anchors[static_cast<std::size_t>(command.align)]) + paint + ">" +
               markup_text(list.text_of(command)) + "</text>";
    }
    if (command.kind == DrawKind::rectangle) {
        return "<rect" + attribute("x", first.x) + attribute("y", first.y) + attribute("width", points[1].x - first.x) +
               attribute("height", points[1].y - first.y) + attribute("rx", command.size) + paint + "/>";
    }
    if (command.kind == DrawKind::line) {
        std::string through;
        for (const DrawPoint point : points) through += number_text(point.x, 1) + "," + number_text(point.y, 1) + " ";
        return "<polyline" + attribute("points", through) + paint + "/>";
    }
    return "<circle" + attribute("cx", first.x) + attribute("cy", first.y) + attribute("r", command.size) + paint +
           "/>";
}

}  // namespace

std::string markup_text(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        switch (letter) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            default: safe += letter;
        }
    }
    return safe;
}

std::string css_colour(Colour colour) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (int shift = 0; shift < 32; shift += 8)
        text += {digits[colour >> (shift + 4) & 15], digits[colour >> shift & 15]};
    return text;
}

std::string inline_svg(const DrawList& list, Vec2 size, std::string_view title, std::string_view picture_url) {
    std::string svg = "<svg role=\"img\"" + attribute("aria-label", title) +
                      attribute("viewBox", "0 0 " + number_text(size.x, 1) + " " + number_text(size.y, 1)) + ">\n";
    if (!picture_url.empty()) {
        svg += "<image preserveAspectRatio=\"none\"" + attribute("width", size.x) + attribute("height", size.y) +
               attribute("href", picture_url) + "/>\n";
    }
    for (const DrawCommand& command : list.commands) svg += element_of(list, command) + "\n";
    return svg + "</svg>\n";
}

}  // namespace trackwright
