#pragma once

#include <gtest/gtest.h>

#include "tests/tracer/known_roads.h"
#include "tracer/picture/pen.h"
#include "tracer/trace.h"

namespace trackwright {

using raster::Pen;
using raster::Rgb;
using raster::rgb;
using Points = std::vector<Vec2>;

/// A flat 640 by 420 picture, drawn a road at a time.
struct Sketch {
    static constexpr double road_px = 32;
    static constexpr Rgb grass = rgb(0x58a048);
    static constexpr Rgb sand = rgb(0xd8b878);

    Image image{640, 420, std::vector<std::uint8_t>(std::size_t{640} * 420 * 4)};

    Sketch() {
        for (std::size_t i = 0; i < image.rgba.size(); i += 4) put_colour(&image.rgba[i], grass);
    }
    Sketch& road(const Points& corners, Rgb colour = sand, double width_px = road_px) {
        for (std::size_t i = 1; i < corners.size(); ++i)
            Pen(image).line(corners[i - 1], corners[i], width_px / 2, {colour});
        return *this;
    }
    Sketch& tree(Vec2 at, double radius_px) { return road({at, at}, rgb(0x1c4028), 2 * radius_px); }
};

inline const Points zigzag{{0, 80}, {520, 80}, {520, 210}, {120, 210}, {120, 340}, {640, 340}};

inline Points line_of(const Route& route) { return flatten(route.nodes).points; }

/// Whether the route is always within `leash_px` of the same share of the way along `corners`.
inline testing::AssertionResult walks(const Route& route, const Points& corners,
                                      double leash_px = Sketch::road_px / 2) {
    const auto samples = [](const Points& line) { return resampled(line, polyline_length(line) / 59.9); };
    const Points walked = samples(line_of(route));
    const Points wanted = samples(corners);
    for (std::size_t i = 0; i < std::min(walked.size(), wanted.size()); ++i) {
        if (distance(walked[i], wanted[i]) <= leash_px) continue;
        return testing::AssertionFailure()
               << "at " << walked[i].x << "," << walked[i].y << " instead of " << wanted[i].x << "," << wanted[i].y;
    }
    return testing::AssertionSuccess();
}

inline testing::AssertionResult only_route_walks(const Trace& result, const Points& corners,
                                                 double leash_px = Sketch::road_px / 2) {
    if (result.routes.size() != 1) return testing::AssertionFailure() << result.routes.size() << " routes";
    return walks(result.routes.front(), corners, leash_px);
}

}  // namespace trackwright
