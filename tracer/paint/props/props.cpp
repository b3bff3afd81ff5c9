#include "tracer/paint/props/props.h"

namespace trackwright::raster {
namespace {

void draw_rocks(const Brush& brush) {
    const double side = brush.dice.chance(0.5) ? 1 : -1;
    draw_boulder({brush.pen.at({0, 0.05}, 0.95), brush.theme, brush.dice});
    draw_boulder({brush.pen.at({0.62 * side, 0.55}, brush.dice.between(0.3, 0.45)), brush.theme, brush.dice});
}

void draw_tuft(const Brush& brush) {
    const Tones& tones = brush.theme.ground;
    const bool dry = brush.theme.grain == Grain::ripples;
    const Ink ink = dry ? Ink{rgb(0xb59a5e), rgb(0x7d6540)} : Ink{lighter(tones.light, 0.1), darker(tones.dark, 0.25)};
    for (const double lean : {-0.75, 0.75, -0.3, 0.3}) {
        const Vec2 tip{lean + brush.dice.between(-0.15, 0.15), std::abs(lean) * 0.6 - brush.dice.between(0.7, 1.1)};
        brush.pen.stroke({lean * 0.4, 0.3}, tip, 0.15, 0.02, ink);
    }
}

void draw_flowers(const Brush& brush) {
    const Rgb petals = rgb(brush.dice.one_of<std::uint32_t>({0xffffff, 0xffffff, 0xffe066, 0xffa8c8, 0xb9b4ff}));
    const double first = brush.dice.between(0, 1);
    for (int i = 0; i < 4; ++i) {
        const Pen pen = brush.pen.at(heading(first + i * 0.382) * (0.4 + 0.3 * i), brush.dice.between(0.26, 0.4));
        pen.ellipse({0.1, 0.7}, {1.1, 0.7}, {.colour = darker(brush.theme.ground.dark, 0.3), .opacity = 0.6});
        draw_bloom(pen, petals);
    }
}

void draw_mushrooms(const Brush& brush) {
    for (const Pen& pen : {brush.pen.at({-0.3, 0}, 0.6), brush.pen.at({0.5, 0.4}, 0.4)}) {
        pen.stroke({}, {0, 0.8}, 0.22, 0.3, {.colour = rgb(0xf3e6c8), .outline = 0.12});
        pen.ellipse({0, -0.1}, {0.9, 0.58}, {.colour = rgb(0xf0664a), .lower = rgb(0xbb3030), .outline = 0.12});
        for (const Vec2 spot : {Vec2{-0.4, -0.15}, {0.1, -0.35}, {0.42, 0}}) pen.disc(spot, 0.14, {rgb(0xfff4e0)});
    }
}

void draw_pebbles(const Brush& brush) {
    const Tones& stone = brush.theme.stone;
    for (const double size : {0.42, 0.26}) {
        const Pen pen = brush.pen.at(brush.dice.in_disc(0.8), size);
        pen.ellipse({0.2, 0.4}, {1.2, 0.7}, {.colour = darker(stone.dark, 0.5), .opacity = 0.25});
        pen.ellipse({}, {1, 0.72}, {stone.light, stone.dark});
    }
}

void draw_fern(const Brush& brush) {
    const Tones& leaves = brush.theme.leaves;
    for (const double turn : {0.5, 1.0, 0.61, 0.89, 0.75}) {
        const Vec2 tip = heading(turn + brush.dice.between(-0.03, 0.03)) * 1.2;
        draw_leaf(brush.pen, {0, 0.3}, tip + Vec2{0, 0.2}, blend(leaves.middle, leaves.light, 0.4 - 0.5 * tip.y));
    }
}

}  // namespace

void draw_leaf(const Pen& pen, Vec2 stalk, Vec2 tip, Rgb colour) {
    const Vec2 aside = perpendicular(tip - stalk) * 0.2;
    const Vec2 low = mix(stalk, tip, 0.35);
    const Vec2 high = mix(stalk, tip, 0.68);
    pen.polygon({stalk, low + aside, high + aside, tip, high - aside, low - aside},
                {.colour = colour, .outline = 0.05, .outline_colour = darker(colour, 0.4)});
    pen.polygon({stalk, low + aside, high + aside, tip}, {darker(colour, 0.14)});
}

void draw_bloom(const Pen& pen, Rgb petals) {
    for (int petal = 0; petal < 5; ++petal) pen.disc(heading(petal / 5.0 + 0.15) * 0.6, 0.44, {petals});
    pen.disc({}, 0.34, {rgb(0xf5a623)});
}

void draw_prop(Prop kind, const Brush& brush) {
    const bool slender = kind == Prop::cactus || kind == Prop::palm;
    brush.pen.ellipse({0.22, 0.68}, slender ? Vec2{0.7, 0.28} : Vec2{1, 0.48},
                      {.colour = rgb(0x14283c), .opacity = 0.28, .blur = 0.08});
    switch (kind) {
        case Prop::tree: draw_tree(brush, brush.theme.leaves); break;
        case Prop::blossom: draw_tree(brush, brush.theme.blossom); break;
        case Prop::pine: draw_pine(brush); break;
        case Prop::palm: draw_palm(brush); break;
        case Prop::cactus: draw_cactus(brush); break;
        case Prop::bush: draw_bush(brush); break;
        case Prop::rock: draw_rocks(brush); break;
        case Prop::hut: draw_hut(brush); break;
        case Prop::keep: draw_keep(brush); break;
        case Prop::cave: draw_cave(brush); break;
    }
}

void draw_trim(Trim kind, const Brush& brush) {
    switch (kind) {
        case Trim::tuft: draw_tuft(brush); break;
        case Trim::flowers: draw_flowers(brush); break;
        case Trim::mushrooms: draw_mushrooms(brush); break;
        case Trim::pebbles: draw_pebbles(brush); break;
        case Trim::fern: draw_fern(brush); break;
    }
}

}  // namespace trackwright::raster
