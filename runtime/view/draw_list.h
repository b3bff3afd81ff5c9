// What the view hands to a host to paint, in order, in screen pixels. The browser reads these structs in place.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// 0xAABBGGRR, not premultiplied: the same as ImGui's.
using Colour = std::uint32_t;

struct DrawPoint {
    float x = 0;
    float y = 0;
};

enum class DrawKind : std::uint32_t {
    disc,       ///< One point; `size` is the radius.
    ring,       ///< The same, stroked `thickness` wide.
    line,       ///< An open line through the points, `thickness` wide, with flat ends.
    polygon,    ///< Filled and convex, with its points clockwise on screen.
    rectangle,  ///< Top left and bottom right; `size` rounds the corners.
    frame,      ///< The same, stroked `thickness` wide.
    text,       ///< One line. The point is at mid height; `size` is the em, as in CSS (ImGui's size is 1.21 em).
    picture,    ///< Four corners clockwise from the picture's top left, then those two of its part shown, from 0 to 1.
    dots,       ///< A crowd: a disc of radius `size` at each point, painted the cheapest way. At most `max_dots`.
};

enum class Align : std::uint32_t { left, centre, right };

inline constexpr std::size_t max_dots = 4096;

struct DrawCommand {
    DrawKind kind = DrawKind::disc;
    Colour colour = 0;  ///< Of a picture, only the alpha counts.
    std::uint32_t first_point = 0;
    std::uint32_t point_count = 0;
    float size = 0;
    float thickness = 0;
    std::uint32_t first_byte = 0;  ///< Of text, in UTF-8.
    std::uint32_t byte_count = 0;
    Align align = Align::left;
    std::uint32_t bold = 0;
    std::int32_t picture = 0;  ///< The host's own number, from `Pictures`.
};

struct Box {
    Vec2 at;  ///< Top left.
    Vec2 size;

    Vec2 end() const { return at + size; }
    Vec2 centre() const { return at + size / 2; }
    bool holds(Vec2 point) const {
        return point.x >= at.x && point.y >= at.y && point.x < end().x && point.y < end().y;
    }
    Box grown(double margin) const { return {at - Vec2{margin, margin}, size + Vec2{margin, margin} * 2}; }
    bool operator==(const Box&) const = default;
};

struct TextStyle {
    double size = 13;
    Colour colour = 0xffffffff;
    Align align = Align::left;
    bool bold = false;
};

/// Keep one and `clear` it each frame, so that it stops allocating.
struct DrawList {
    std::vector<DrawCommand> commands;
    std::vector<DrawPoint> points;
    std::string bytes;

    std::span<const DrawPoint> points_of(const DrawCommand& command) const {
        return {points.data() + command.first_point, command.point_count};
    }
    std::string_view text_of(const DrawCommand& command) const {
        return std::string_view(bytes).substr(command.first_byte, command.byte_count);
    }

    void clear();
    void disc(Vec2 centre, double radius, Colour colour);
    void ring(Vec2 centre, double radius, double thickness, Colour colour);
    void line(Vec2 from, Vec2 to, double thickness, Colour colour);
    void line(std::span<const Vec2> through, double thickness, Colour colour);
    /// The corners may run either way round.
    void polygon(std::span<const Vec2> corners, Colour colour);
    void rectangle(Box box, double rounding, Colour colour);
    void frame(Box box, double rounding, double thickness, Colour colour);
    void text(Vec2 at, std::string_view text, const TextStyle& style);
    /// `across` and `down` are the picture's top and left edges on screen.
    void picture(int id, Vec2 corner, Vec2 across, Vec2 down, Box part = {{0, 0}, {1, 1}}, Colour colour = 0xffffffff);
    void dots(std::span<const Vec2> centres, double radius, Colour colour);
};

}  // namespace trackwright
