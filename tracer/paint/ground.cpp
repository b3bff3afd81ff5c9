#include "runtime/level/cells.h"
#include "tracer/paint/props/props.h"
#include "tracer/paint/terrain.h"

namespace trackwright::raster {
namespace {

/// `at` is in units.
Rgb ground_colour(const Canvas& canvas, Vec2 at) {
    const Tones& tones = canvas.theme.ground;
    const Noise& noise = canvas.noise;
    const bool grassy = canvas.theme.grain != Grain::ripples;
    const double fibre = noise.smooth(grassy ? Vec2{at.x * 11, at.y * 4} : Vec2{at.x * 0.9, at.y * 2.4});
    const double broad = noise.cloudy({at.x * 0.2, at.y * 0.27});
    const double patch = broad + 0.07 * fibre;
    // Patches with edges, as a brush leaves them, over a smooth wash.
    const double sun = 0.45 * (ease(0.2, 0.24, patch) - ease(-0.22, -0.26, patch)) + 0.6 * broad + 0.06 * fibre;
    const Rgb colour = sun > 0 ? blend(tones.middle, tones.light, sun) : blend(tones.middle, tones.dark, -sun);
    if (canvas.theme.grain == Grain::mown) return lighter(colour, 0.07 * ease(-0.1, 0.1, std::sin(at.x * 2.4)));
    if (grassy) return colour;
    const double ripple = std::sin(at.y * 13 + at.x * 3 + 7 * noise.smooth(at * 0.6));
    const double strength = ease(0, 0.5, noise.smooth(perpendicular(at) * 0.35));
    return blend(colour, darker(tones.dark, 0.06), 0.6 * ease(0.5, 0.95, ripple) * strength);
}

void paint_blades(Canvas& canvas) {
    for (int i = 0; i < 2600; ++i) {
        const Vec2 at = canvas.dice.in_box(canvas.size_px());
        const Pen pen = canvas.pen(at, canvas.unit_px * canvas.dice.between(0.08, 0.15));
        const Tones& tones = canvas.theme.ground;
        const Ink ink{.colour = i % 2 == 0 ? lighter(tones.light, 0.12) : darker(tones.dark, 0.08), .opacity = 0.45};
        pen.stroke({-0.25, 0}, {-0.6, -0.9}, 0.2, 0.03, ink);
        pen.stroke({0.25, 0}, {0.45, -1.2}, 0.2, 0.03, ink);
    }
}

Rgb water_colour(const Canvas& canvas, const DistanceField& field, Vec2 at_px, Rgb under) {
    const Theme& theme = canvas.theme;
    const Vec2 at = at_px / canvas.unit_px;
    const double wobble = 0.08 * canvas.noise.cloudy(at * 1.3);
    const double out = field.at(at_px) / canvas.unit_px + wobble;
    const double soft = 0.8 / canvas.unit_px;
    Rgb colour = darker(under, 0.16 * ease(0.4, 0.18, out));
    colour = blend(colour, darker(theme.shore, 0.3 * ease(0.08, 0, out)), ease(0.2 + soft, 0.2 - soft, out));
    if (out > soft) return colour;
    Rgb water = blend(theme.water.light, theme.water.middle, ease(0, -0.35, out));
    water = blend(water, theme.water.dark, 0.55 * ease(-0.3, -1.3, out) + 0.2 * ease(-0.55, -0.6, out + wobble));
    const double glint = std::abs(canvas.noise.cloudy({at.x * 1.6, at.y * 3.2}));
    water = blend(water, theme.water.light, 0.3 * ease(0.07, 0.02, glint));
    water = lighter(water, 0.55 * ease(0.035, 0.01, std::abs(out + 0.12 + wobble / 2)));
    // The far bank stands over the water.
    const double bank = field.at(at_px - Vec2{0.04, 0.14} * canvas.unit_px) / canvas.unit_px + wobble;
    return blend(colour, darker(water, 0.3 * ease(-soft, soft, bank)), ease(soft, -soft, out));
}

void paint_lily(const Pen& pen, Dice& dice) {
    pen.ellipse({0.1, 0.25}, {1, 0.72}, {.colour = rgb(0x0c3850), .opacity = 0.3});
    pen.ellipse({}, {1, 0.72}, {.colour = rgb(0x84cb5a), .lower = rgb(0x4ba04c), .outline = 0.1});
    pen.stroke({}, {0.75, dice.between(-0.4, 0.4)}, 0.03, 0.14, {rgb(0x2b7560)});
    if (dice.chance(0.4)) draw_bloom(pen.at({-0.2, -0.25}, 0.6), rgb(0xffc4dc));
}

}  // namespace

void paint_ground(Canvas& canvas, const Level& level) {
    const CellLayout layout = cell_layout(level);
    canvas.shade([&](Vec2 at_px, Rgb) {
        const Rgb colour = ground_colour(canvas, at_px / canvas.unit_px);
        const std::optional<Cell> cell = level.ground.maze ? layout.cell_at(at_px) : std::nullopt;
        return cell && (cell->column + cell->row) % 2 == 0 ? darker(colour, 0.05) : colour;
    });
    if (canvas.theme.grain != Grain::ripples) paint_blades(canvas);
}

void paint_trims(Canvas& canvas, const Roads& roads, const Scenery& scenery) {
    // The ground darkens under a wood, which ties its trees together.
    for (const PlacedProp& prop : scenery.props) {
        const Ink shade{.colour = darker(canvas.theme.ground.dark, 0.35), .opacity = 0.25, .blur = 0.5};
        canvas.pen(prop.place.at, prop.place.radius_px).disc({0, 0.3}, 1, shade);
    }
    const int count = canvas.theme.grain == Grain::blades ? 260 : 90;
    for (int i = 0; i < count; ++i) {
        const Vec2 at = canvas.dice.in_box(canvas.size_px());
        if (!roads.field.near(at)) {
            const Pen pen = canvas.pen(at, canvas.unit_px * canvas.dice.between(0.2, 0.3));
            draw_trim(canvas.dice.one_of(canvas.theme.trims), {pen, canvas.theme, canvas.dice});
        }
    }
}

void paint_water(Canvas& canvas, std::span<const Disc> water) {
    if (water.empty()) return;
    DistanceField field(canvas.image, 1.5 * canvas.unit_px);
    for (const Disc& disc : water) field.add(disc.at, disc.at, disc.radius_px, disc.radius_px, 0.5 * canvas.unit_px);
    canvas.shade([&](Vec2 at, Rgb under) { return field.near(at) ? water_colour(canvas, field, at, under) : under; });
    for (const Disc& disc : water) {
        for (int i = 0; i < 9; ++i) {
            const Vec2 way = heading(canvas.dice.between(0, 1));
            const Vec2 bank = disc.at + way * (disc.radius_px + 0.18 * canvas.unit_px);
            const Vec2 shallows = disc.at + way * (disc.radius_px * canvas.dice.between(0.4, 0.75));
            if (field.at(bank) > 0) {
                const Pen pen = canvas.pen(bank, canvas.unit_px * canvas.dice.between(0.25, 0.4));
                draw_trim(i % 3 == 0 ? Trim::pebbles : Trim::tuft, {pen, canvas.theme, canvas.dice});
            }
            if (i < 2 && canvas.theme.grain != Grain::ripples) {
                paint_lily(canvas.pen(shallows, canvas.unit_px * canvas.dice.between(0.13, 0.2)), canvas.dice);
            }
        }
    }
}

}  // namespace trackwright::raster
