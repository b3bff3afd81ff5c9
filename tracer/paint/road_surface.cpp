#include "tracer/paint/props/props.h"
#include "tracer/paint/terrain.h"

namespace trackwright::raster {
namespace {

/// Stones round scattered points, one to a square, with a joint where two are equally near.
Rgb flagstone_colour(const Canvas& canvas, Vec2 at) {
    const Vec2 place{at.x * 2.3, at.y * 2.9};
    double nearest = 9;
    double second = 9;
    double tint = 0;
    double height = 0;
    for (int row = cvFloor(place.y) - 1; row <= cvFloor(place.y) + 1; ++row) {
        for (int column = cvFloor(place.x) - 1; column <= cvFloor(place.x) + 1; ++column) {
            const Vec2 centre{column + 0.5 + 0.36 * canvas.noise.at(column, row),
                              row + 0.5 + 0.36 * canvas.noise.at(column + 40, row + 70)};
            const double away = distance(place, centre);
            second = std::min(second, std::max(away, nearest));
            if (away >= nearest) continue;
            nearest = away;
            tint = canvas.noise.at(column + 90, row + 20);
            height = centre.y - place.y;
        }
    }
    const Tones& tones = canvas.theme.road;
    const Rgb stone = blend(tones.middle, tones.light, 0.35 + 0.5 * tint + 0.6 * height);
    return blend(stone, tones.dark, 0.8 * ease(0.17, 0.05, second - nearest - 0.25 * ease(0.5, 0.9, nearest)));
}

/// `at` and `depth`, from the road's edge, are in units.
Rgb surface_colour(const Canvas& canvas, Vec2 at, double depth) {
    const Tones& tones = canvas.theme.road;
    const double grit = canvas.noise.smooth(at * 16);
    if (canvas.theme.surface == Surface::lanes) {
        return blend(tones.middle, tones.light, 0.4 + 0.5 * grit + 0.6 * canvas.noise.cloudy(at * 0.4));
    }
    const double mottle = canvas.noise.cloudy({at.x * 1.5, at.y * 2.2});
    const Rgb colour = canvas.theme.surface == Surface::flagstones
                           ? flagstone_colour(canvas, at)
                           : blend(tones.middle, tones.light,
                                   0.7 * ease(0.26, 0.32, depth + 0.16 * mottle) + 0.25 * mottle + 0.12 * grit);
    return blend(colour, tones.dark, 0.75 * ease(0.18, 0, depth));
}

/// Both edges are shaded alike, so the middle of the painted road is the route.
Rgb road_colour(const Canvas& canvas, const Roads& roads, Vec2 at_px, Rgb under) {
    const Vec2 at = at_px / canvas.unit_px;
    const double soft = 0.7 / canvas.unit_px;
    // Abutting lanes meet at a distance of 0, so a track is laid a little wide.
    const double wobble = canvas.theme.surface == Surface::lanes ? -0.1 : 0.05 * canvas.noise.cloudy(at * 3.2);
    const double out = roads.field.at(at_px) / canvas.unit_px + wobble;
    const Rgb verge = darker(canvas.theme.ground.dark, 0.3);
    const Rgb ground = blend(under, verge, 0.22 * ease(0.38, 0, out) + 0.5 * ease(0.05 + soft, 0.05 - soft, out));
    return out > soft ? ground : blend(ground, surface_colour(canvas, at, -out), ease(soft, -soft, out));
}

void paint_lane_lines(Canvas& canvas, const Roads& roads) {
    const double half_px = std::max(0.6, 0.035 * canvas.unit_px);
    // Past a few lines these are tiles or a tangle, and only their common edge is marked.
    std::vector<DistanceField> fields;
    for (const FlatCurve& line : roads.lines) {
        if (line.points.size() > 2 && fields.size() < 8) add_line(fields.emplace_back(canvas.image, 3 * half_px), line);
    }
    canvas.shade([&](Vec2 at, Rgb under) {
        double away_px = std::abs(roads.field.at(at));
        for (const DistanceField& field : fields) away_px = std::min(away_px, std::abs(field.at(at)));
        return blend(under, rgb(0xfff6ea), 0.92 * ease(half_px + 0.7, half_px - 0.7, away_px));
    });
}

void paint_spray(Canvas& canvas, Vec2 root_px) {
    const double first = canvas.dice.between(0, 1);
    const Pen pen = canvas.pen(root_px, canvas.unit_px * canvas.dice.between(0.26, 0.44));
    pen.disc({0.1, 0.2}, 0.8, {.colour = darker(canvas.theme.leaves.dark, 0.5), .opacity = 0.25, .blur = 0.3});
    for (int i = 0; i < 7; ++i) {
        const Vec2 tip = heading(first + i * 0.382) * (1.1 - 0.06 * i);
        draw_leaf(pen, {}, tip, blend(canvas.theme.leaves.middle, canvas.theme.leaves.light, i / 6.0));
    }
}

/// Calls `visit` at random places whose distance from the road's edge, in units, is in a range.
/// `density` is the number of them to a square unit.
template <class Visit>
void scatter(Canvas& canvas, const Roads& roads, double from, double to, double density, Visit visit) {
    const double area = canvas.size_px().x * canvas.size_px().y / (canvas.unit_px * canvas.unit_px);
    for (int i = 0; i < area * density; ++i) {
        const Vec2 at = canvas.dice.in_box(canvas.size_px());
        const double out = roads.field.at(at) / canvas.unit_px;
        if (out > from && out < to) visit(at);
    }
}

}  // namespace

void paint_road(Canvas& canvas, const Roads& roads) {
    canvas.shade(
        [&](Vec2 at, Rgb under) { return roads.field.near(at) ? road_colour(canvas, roads, at, under) : under; });
    if (canvas.theme.surface == Surface::lanes) paint_lane_lines(canvas, roads);
}

void paint_verges(Canvas& canvas, const Roads& roads) {
    const Theme& theme = canvas.theme;
    Dice& dice = canvas.dice;
    if (theme.surface == Surface::lanes) return;
    scatter(canvas, roads, -9, -0.12, theme.surface == Surface::dirt ? 2.6 : 0, [&](Vec2 at) {
        const Pen pen = canvas.pen(at, canvas.unit_px * dice.between(0.025, 0.075));
        pen.ellipse({0.15, 0.35}, {1.25, 0.85}, {.colour = theme.road.dark, .opacity = 0.8});
        pen.ellipse({}, {1.1, 0.75}, {lighter(theme.road.light, 0.25), theme.road.middle});
    });
    scatter(canvas, roads, 0.01, 0.1, 16, [&](Vec2 at) {
        const bool grassy = theme.grain == Grain::blades && dice.chance(0.93);
        if (!grassy && dice.chance(0.5)) return;
        const Pen pen = canvas.pen(at, canvas.unit_px * dice.between(0.12, grassy ? 0.26 : 0.2));
        draw_trim(grassy ? Trim::tuft : Trim::pebbles, {pen, theme, dice});
    });
    scatter(canvas, roads, 0.05, 0.25, 2.5 * theme.overgrowth, [&](Vec2 at) { paint_spray(canvas, at); });
    scatter(canvas, roads, -9, 0, 1.2 * theme.overgrowth, [&](Vec2 at) {
        const Vec2 tip = heading(dice.between(0, 1));
        draw_leaf(canvas.pen(at, 0.17 * canvas.unit_px), {}, tip, theme.leaves.light);
    });
}

}  // namespace trackwright::raster
