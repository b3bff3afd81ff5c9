#include "tracer/overlay/overlay.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"
#include "tracer/picture/mat_view.h"
#include "tracer/picture/pen.h"

namespace trackwright {
namespace {

using namespace raster;

// From Okabe and Ito's palette, which colour-blind eyes can tell apart.
constexpr Rgb route_colours[] = {rgb(0xf0e442), rgb(0x56b4e9), rgb(0xcc79a7), rgb(0x009e73)};
constexpr Rgb blocked_colour = rgb(0xd55e00);
constexpr Rgb doubt_colour = rgb(0xe69f00);
constexpr Rgb white = rgb(0xffffff);
constexpr Rgb casing = rgb(0x14181f);

void dim_and_make_opaque(Image& art) {
    for (std::size_t start = 0; start < art.rgba.size(); start += 4) {
        std::uint8_t* pixel = &art.rgba[start];
        put_colour(pixel, blend(rgb(0x40444c), colour_of(pixel), 0.85 * pixel[3] / 255));
    }
}

/// Light on a dark casing, so that it shows on any art.
void draw_cased(const Pen& pen, std::span<const Vec2> points, double radius_px, Rgb colour) {
    for (const Ink& ink : {Ink{.colour = casing, .grow = radius_px * 0.7}, Ink{colour}}) {
        for (std::size_t i = 1; i < points.size(); ++i) pen.line(points[i - 1], points[i], radius_px, ink);
    }
}

void hatch_blocked(Image& art, std::span<const BlockedArea> areas, double line_px) {
    cv::Mat mask = cv::Mat::zeros(art.height, art.width, CV_8UC1);
    for (const BlockedArea& area : areas) {
        std::vector<cv::Point> corners(area.outline.size());
        std::ranges::transform(area.outline, corners.begin(),
                               [](Vec2 corner) { return cv::Point(cvFloor(corner.x), cvFloor(corner.y)); });
        if (!corners.empty()) cv::fillPoly(mask, corners, 255);
    }
    cv::Mat pixels = mat_view(art);
    const int stripe_px = cvRound(3 * line_px);
    for (int row = 0; row < art.height; ++row) {
        for (int column = 0; column < art.width; ++column) {
            if (mask.at<std::uint8_t>(row, column) == 0) continue;
            std::uint8_t* pixel = pixels.ptr(row, column);
            put_colour(pixel,
                       blend(colour_of(pixel), blocked_colour, (row + column) / stripe_px % 3 == 0 ? 0.8 : 0.25));
        }
    }
}

void draw_places_to_build(const Pen& pen, const Level& level, double line_px) {
    const Ink ink{.colour = white, .opacity = 0.22, .outline = line_px, .outline_colour = casing};
    const Cells cells = derive_cells(level);
    const Vec2 half = Vec2{0.42, 0.42} * cells.layout.cell_px;
    if (level.ground.placement == Placement::pads) {
        for (const Vec2 pad : level.ground.pads) pen.disc(pad, half.x, ink);
        return;
    }
    for (std::size_t i = 0; i < cells.footing.size(); ++i) {
        const Vec2 centre = cells.layout.centre(cells.layout.cell(i));
        if (cells.footing[i] == Footing::buildable) pen.rectangle(centre - half, centre + half, ink);
    }
}

void draw_route(const Pen& pen, const Route& route, Rgb colour, double line_px) {
    const std::vector<Vec2> points = flatten(route.nodes, 0.2).points;
    if (points.size() < 2) return;
    draw_cased(pen, points, 1.5 * line_px, colour);
    const Ink marker{.colour = colour, .outline = line_px, .outline_colour = casing};
    const std::vector<Vec2> steps = resampled(points, 10 * line_px);
    for (std::size_t i = 4; i + 1 < steps.size(); i += 8) {
        const Vec2 ahead = unit(steps[i + 1] - steps[i - 1]);
        const Vec2 aside = perpendicular(ahead) * 0.85;
        pen.polygon({steps[i] + ahead * (7 * line_px), steps[i] + (aside - ahead * 0.7) * (7 * line_px),
                     steps[i] - (aside + ahead * 0.7) * (7 * line_px)},
                    marker);
    }
    const Vec2 half{7 * line_px, 7 * line_px};
    pen.disc(points.front(), 8 * line_px, marker);
    pen.rectangle(points.back() - half, points.back() + half, marker);
    for (const Vec2 guide : route.guides) {
        pen.disc(guide, 3.5 * line_px, {.colour = white, .outline = 1.5 * line_px, .outline_colour = casing});
    }
}

void draw_doubt(const Pen& pen, const TraceWarning& warning, double line_px) {
    constexpr int dashes = 16;
    const auto on_ring = [&](double step) {
        const double angle = 2 * std::numbers::pi * step / dashes;
        return warning.at + Vec2{std::cos(angle), std::sin(angle)} * std::max(warning.radius_px, 22 * line_px);
    };
    for (int dash = 0; dash < dashes; ++dash) {
        draw_cased(pen, std::array{on_ring(dash), on_ring(dash + 0.45)}, 1.5 * line_px, doubt_colour);
    }
    const Pen badge = pen.at(on_ring(14), 10 * line_px);
    badge.disc({}, 1, {.colour = doubt_colour, .outline = 0.12, .outline_colour = casing});
    badge.stroke({0, -0.5}, {0, 0.1}, 0.17, 0.11, {casing});
    badge.disc({0, 0.52}, 0.16, {casing});
}

}  // namespace

Image draw_overlay(Image art, const Level& level, std::span<const TraceWarning> warnings) {
    const double line_px = std::max(0.7, std::max(art.width, art.height) / 1100.0);
    const Pen pen(art);
    dim_and_make_opaque(art);
    hatch_blocked(art, level.ground.blocked, line_px);
    draw_places_to_build(pen, level, line_px);
    // The best route goes on last, over any trunk that it shares.
    for (std::size_t i = level.routes.size(); i-- > 0;) {
        draw_route(pen, level.routes[i], route_colours[i % std::size(route_colours)], line_px);
    }
    for (const TraceWarning& warning : warnings) draw_doubt(pen, warning, line_px);
    return art;
}

}  // namespace trackwright
