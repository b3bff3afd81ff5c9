#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "editor/formats/export/delivery.h"
#include "runtime/geometry/polyline.h"
#include "tests/support/places.h"
#include "tests/support/small_level.h"
#include "tracer/picture/image_file.h"

namespace trackwright {

inline const std::string awkward_name = "=1+1 \"x\" <b>&'\\ é;, ]]> */";

/// The furthest that either line strays from the other, or that their starts are apart.
inline double gap_between(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    if (a.empty() || b.empty()) return 1e9;
    double gap = distance(a.front(), b.front());
    for (const Vec2 point : resampled(a, polyline_length(a) / 400))
        gap = std::max(gap, nearest_on_polyline(b, point).distance);
    for (const Vec2 point : resampled(b, polyline_length(b) / 400))
        gap = std::max(gap, nearest_on_polyline(a, point).distance);
    return gap;
}

inline std::vector<Vec2> route_line(const Route& route) { return flatten(route.nodes).points; }

/// A level with art, a Manhattan route, and a curved one with an awkward name, in a folder of its own.
class WithSample : public testing::Test {
protected:
    WithSample() {
        setenv("XDG_DATA_HOME", (scratch / "data").c_str(), 1);
        const std::vector<Vec2> bends{{-10, 30}, {300, 60.5}, {520, 400}, {700, 180}, {810, 500}};
        level.name = awkward_name;
        level.routes.push_back({awkward_name, nodes_through(bends, 30, NodeKind::smooth)});
        level.ground.pads = {{60, 180}};
        level.art.path = scratch / "map.png";
        Image art{800, 520, std::vector<std::uint8_t>(std::size_t{4} * 800 * 520, 255)};
        art.rgba[0] = 0;
        save_image(art, level.art.path);
    }

    std::string export_to(const std::string& format, const std::string& name,
                          const Coordinates& coordinates = {}) const {
        return export_level(level, level_file, {.format = format, .path = scratch / name, .coordinates = coordinates})
            .files.front();
    }

    ScratchFolder scratch;
    Level level = small_level();
    std::string level_file = scratch / "level.json";
};

}  // namespace trackwright
