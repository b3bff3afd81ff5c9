#pragma once

#include <memory>
#include <vector>

#include "editor/tools/toolbox.h"
#include "tests/support/small_level.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/pen.h"

namespace trackwright {

inline constexpr std::uint32_t plain_grass = 0x4c8a3c;

/// Flat art for a level's routes.
inline Image plain_art(const Level& level = small_level()) {
    using namespace raster;
    Image art = blank_image(level.art.width, level.art.height);
    for (std::size_t i = 0; i < art.rgba.size(); i += 4) put_colour(&art.rgba[i], rgb(plain_grass));
    for (const Route& route : level.routes) {
        const std::vector<Vec2> line = flatten(route.nodes).points;
        for (std::size_t i = 1; i < line.size(); ++i) Pen(art).line(line[i - 1], line[i], 16, {rgb(0xd8c08a)});
    }
    return art;
}

/// A workspace with a hand to work its tools.
struct Desk : Workspace {
    explicit Desk(Level start = small_level()) : Workspace{Document(std::move(start))}, tools(*this) {}

    void click(Pointer pointer) { drag(pointer, {}); }
    void drag(Pointer pointer, const std::vector<Vec2>& through) {
        hold(pointer, through);
        if (!through.empty()) pointer.at = through.back();
        pointer.double_clicked = false;
        tools.point(pointer);
    }
    void hold(Pointer pointer, const std::vector<Vec2>& through) {
        pointer.down = true;
        tools.point(pointer);
        pointer.double_clicked = false;
        for (const Vec2 at : through) {
            pointer.at = at;
            tools.point(pointer);
        }
    }
    const std::vector<Node>& nodes(std::size_t route = 0) const { return level().routes.at(route).nodes; }

    Toolbox tools;
};

}  // namespace trackwright
