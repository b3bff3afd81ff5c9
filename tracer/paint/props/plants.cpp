#include "tracer/paint/props/props.h"

namespace trackwright::raster {
namespace {

/// No two plants are quite the same colour.
Tones varied(const Tones& tones, Dice& dice) {
    const double shift = dice.between(-0.12, 0.16);
    const auto tint = [&](Rgb colour) {
        return shift < 0 ? darker(colour, -shift) : blend(colour, rgb(0xd8d850), shift);
    };
    return {tint(tones.dark), tint(tones.middle), tint(tones.light)};
}

/// A cloud of leaves in three layers, each smaller, lighter and nearer the sun.
void draw_crown(const Pen& pen, const Tones& leaves, Dice& dice) {
    struct Clump {
        Vec2 at;
        double radius;
    };
    const auto cloud = [&](Vec2 centre, double radius, int count) {
        std::vector<Clump> clumps{{centre, 0.75 * radius}};
        const double first = dice.between(0, 1);
        for (int i = 0; i < count; ++i) {
            const Vec2 way = heading(first + static_cast<double>(i) / count);
            clumps.push_back({centre + Vec2{way.x, way.y * 0.88} * (0.68 * radius), radius * dice.between(0.26, 0.37)});
        }
        return clumps;
    };
    const auto draw = [&](const std::vector<Clump>& clumps, const Ink& ink) {
        for (const Clump& clump : clumps) pen.disc(clump.at, clump.radius, ink);
    };
    const std::vector<Clump> whole = cloud({}, 1, 10);
    draw(whole, {.colour = darker(leaves.dark, 0.5), .grow = 0.045});
    draw(whole, {leaves.dark});
    draw(cloud({-0.05, -0.13}, 0.85, 11), {leaves.middle});
    const Rgb sunlit = blend(leaves.middle, leaves.light, 0.55);
    draw(cloud({-0.17, -0.3}, 0.56, 8), {sunlit});
    for (int i = 0; i < 22; ++i) {
        const Vec2 at = dice.in_disc(0.78);
        const double sun = -0.4 * at.x - at.y;
        const Rgb colour = sun > 0.15 ? leaves.light : (sun > -0.3 ? sunlit : leaves.middle);
        pen.ellipse(at, Vec2{1, 0.7} * dice.between(0.06, 0.11), {colour});
    }
}

/// One skirt of a pine, from its tip down to a ragged hem.
std::vector<Vec2> skirt(double top, double hem, double half_width, Dice& dice) {
    std::vector<Vec2> corners{{0, top}, {0.45 * half_width, mix(top, hem, 0.58)}};
    for (int i = 0; i <= 8; ++i) {
        const double across = 1 - i / 4.0;
        const double droop = 0.16 * (1 - across * across) - (i % 2) * dice.between(0.07, 0.13);
        corners.push_back({across * half_width, hem + droop * (0.3 + half_width)});
    }
    corners.push_back({-0.45 * half_width, mix(top, hem, 0.58)});
    return corners;
}

}  // namespace

void draw_tree(const Brush& brush, const Tones& leaves) {
    brush.pen.polygon({{-0.11, 0.3}, {0.11, 0.3}, {0.12, 0.8}, {0.24, 0.95}, {0, 0.99}, {-0.24, 0.95}, {-0.12, 0.8}},
                      {.colour = darker(timber, 0.6), .lower = timber, .outline = 0.04});
    draw_crown(brush.pen.at({0, -0.14}, 0.96), varied(leaves, brush.dice), brush.dice);
}

void draw_bush(const Brush& brush) {
    const Tones leaves = varied(brush.theme.leaves, brush.dice);
    draw_crown(brush.pen.at({-0.2, 0.1}, 0.8), leaves, brush.dice);
    draw_crown(brush.pen.at({0.45, 0.4}, 0.55), leaves, brush.dice);
    if (brush.dice.chance(0.5)) return;
    for (int i = 0; i < 6; ++i) {
        brush.pen.disc(Vec2{0, 0.15} + heading(i * 0.382) * (0.2 + 0.08 * i), 0.075,
                       {.colour = rgb(0xff8a80), .lower = rgb(0xe0403c), .outline = 0.03});
    }
}

void draw_pine(const Brush& brush) {
    const Tones leaves = varied(brush.theme.leaves, brush.dice);
    const Rgb needles = blend(leaves.middle, rgb(0x1f6a5c), 0.5);
    brush.pen.line({0, 0.5}, {0, 0.88}, 0.11, {.colour = darker(timber, 0.5), .lower = timber, .outline = 0.04});
    for (int tier = 0; tier < 4; ++tier) {
        const double hem = 0.55 - 0.38 * tier;
        const double half_width = 0.9 - 0.18 * tier;
        const double top = hem - 0.95 + 0.1 * tier;
        std::vector<Vec2> corners = skirt(top, hem, half_width, brush.dice);
        brush.pen.polygon(corners, {.colour = darker(needles, 0.35),
                                    .lower = darker(needles, 0.12),
                                    .outline = 0.04,
                                    .outline_colour = darker(leaves.dark, 0.5)});
        corners.erase(corners.begin() + 1, corners.begin() + 6);
        brush.pen.polygon(corners, {needles, blend(needles, leaves.light, 0.45 + 0.1 * tier)});
        if (brush.theme.snowy) {
            brush.pen.polygon(skirt(top, hem - 0.2, 0.7 * half_width, brush.dice),
                              {.colour = tier == 3 ? snow_white : snow_shade, .lower = snow_white, .grow = 0.02});
        }
    }
}

void draw_palm(const Brush& brush) {
    const Tones leaves = varied(brush.theme.leaves, brush.dice);
    const Vec2 top{brush.dice.between(-0.25, 0.25), -0.4};
    for (int ring = 0; ring < 7; ++ring) {
        const double up = ring / 6.0;
        brush.pen.ellipse({top.x * up * up, mix(0.78, top.y, up)}, {0.15 - 0.04 * up, 0.14},
                          {.colour = lighter(timber, 0.3), .lower = timber, .outline = 0.03});
    }
    for (const double turn : {0.75, 0.63, 0.87, 0.52, 0.98, 0.38, 0.12}) {
        const Vec2 way = heading(turn + brush.dice.between(-0.02, 0.02));
        const Vec2 bend = top + way * 0.6 + Vec2{0, -0.06};
        const Rgb colour = blend(leaves.middle, leaves.light, 0.4 - 0.4 * way.x);
        draw_leaf(brush.pen, mix(top, bend, 0.6), top + way * 1.0 + Vec2{0, 0.22}, darker(colour, 0.1));
        draw_leaf(brush.pen, top, mix(top, bend, 1.25), colour);
    }
    brush.pen.disc(top, 0.09, {.colour = timber, .outline = 0.03});
}

void draw_cactus(const Brush& brush) {
    const Tones skin = varied(brush.theme.leaves, brush.dice);
    const double left = brush.dice.between(-0.1, 0.3);
    const double right = brush.dice.between(-0.2, 0.2);
    const auto limbs = [&](const Pen& pen, double thickness, const Ink& ink) {
        pen.line({0, 0.62}, {0, -0.72}, 1.3 * thickness, ink);
        for (const Vec2 elbow : {Vec2{-0.58, left}, {0.58, right}}) {
            pen.line({0, elbow.y + 0.08}, elbow, 0.85 * thickness, ink);
            pen.line(elbow, elbow + Vec2{0, -0.45}, 0.9 * thickness, ink);
        }
    };
    limbs(brush.pen, 0.2, {.colour = darker(skin.dark, 0.5), .grow = 0.05});
    limbs(brush.pen, 0.2, {skin.dark});
    limbs(brush.pen.at({-0.04, -0.02}, 1), 0.15, {skin.middle});
    limbs(brush.pen.at({-0.09, -0.04}, 1), 0.035, {skin.light});
    if (brush.dice.chance(0.5)) draw_bloom(brush.pen.at({0.05, -0.95}, 0.17), rgb(0xff7fa5));
}

}  // namespace trackwright::raster
