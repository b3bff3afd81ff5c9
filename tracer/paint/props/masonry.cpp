#include "tracer/paint/props/props.h"

namespace trackwright::raster {
namespace {

constexpr Rgb doorway = rgb(0x1d1a26);
constexpr Rgb lamplight = rgb(0xffdf80);

void draw_arch(const Pen& pen, Vec2 foot, double half_width, double height, const Ink& ink) {
    std::vector<Vec2> corners{foot + Vec2{half_width, 0}, foot - Vec2{half_width, 0}};
    for (int i = 0; i <= 8; ++i)
        corners.push_back(foot + Vec2{0, half_width - height} + heading(0.5 + i / 16.0) * half_width);
    pen.polygon(corners, ink);
}

void draw_roof(const Brush& brush) {
    const Pen& pen = brush.pen;
    const Rgb tiles = brush.theme.roof;
    pen.polygon({{-0.72, -0.72}, {0.72, -0.72}, {0.94, 0.12}, {-0.94, 0.12}},
                {.colour = lighter(tiles, 0.2), .lower = darker(tiles, 0.1), .grow = 0.02, .outline = 0.04});
    for (int row = 0; row < 4; ++row) {
        const double y = -0.51 + 0.21 * row;
        const double half = 0.775 + 0.055 * row;
        const Ink joint{.colour = darker(tiles, 0.45), .opacity = 0.6};
        pen.line({-half, y}, {half, y}, 0.016, joint);
        for (int tile = row % 2; tile < 12; tile += 2) {
            const double x = half * (tile - 5.5) / 6.5;
            pen.line({x * 0.96, y - 0.13}, {x, y}, 0.011, joint);
        }
    }
    pen.line({-0.72, -0.72}, {0.72, -0.72}, 0.05, {.colour = lighter(tiles, 0.35), .outline = 0.03});
    if (brush.theme.snowy) {
        pen.polygon(
            {{-0.7, -0.72}, {0.7, -0.72}, {0.82, -0.2}, {0.4, -0.1}, {0.1, -0.22}, {-0.4, -0.08}, {-0.84, -0.16}},
            {.colour = snow_white, .lower = snow_shade, .grow = 0.08});
    }
    const Tones& stone = brush.theme.stone;
    pen.rectangle({0.32, -0.95}, {0.54, -0.5}, {.colour = stone.light, .lower = stone.dark, .outline = 0.035});
    pen.ellipse({0.43, -0.92}, {0.08, 0.03}, {doorway});
}

void draw_turret(const Brush& brush) {
    const Pen& pen = brush.pen;
    const Tones& stone = brush.theme.stone;
    const Rgb tiles = brush.theme.roof;
    pen.rectangle({-0.42, -0.6}, {0.42, 0.95},
                  {.colour = stone.light, .lower = stone.middle, .grow = 0.04, .outline = 0.07});
    pen.rectangle({0.18, -0.6}, {0.46, 0.99}, {.colour = stone.dark, .opacity = 0.4});
    draw_arch(pen, {-0.03, 0.25}, 0.11, 0.42, {.colour = lamplight, .outline = 0.06});
    pen.polygon({{0, -1.55}, {0.62, -0.5}, {0.3, -0.38}, {-0.3, -0.38}, {-0.62, -0.5}},
                {.colour = tiles, .lower = darker(tiles, 0.25), .outline = 0.07});
    pen.polygon({{0, -1.55}, {0, -0.38}, {-0.3, -0.38}, {-0.62, -0.5}}, {lighter(tiles, 0.3), tiles});
}

}  // namespace

void draw_boulder(const Brush& brush) {
    const Tones& stone = brush.theme.stone;
    std::vector<Vec2> foot;
    std::vector<Vec2> top;
    for (int i = 0; i < 7; ++i) {
        const Vec2 way = heading((i + brush.dice.between(-0.25, 0.25)) / 7);
        const double reach = brush.dice.between(0.85, 1);
        foot.push_back({way.x * reach, way.y * reach * (way.y > 0 ? 0.72 : 0.85)});
        top.push_back(Vec2{way.x * 0.56, way.y * 0.4} * reach + Vec2{-0.08, -0.33});
    }
    brush.pen.polygon(foot, {.colour = stone.dark, .grow = 0.02, .outline = 0.05});
    for (std::size_t i = 0; i < foot.size(); ++i) {
        const std::size_t next = (i + 1) % foot.size();
        const double sun = 0.55 + dot(unit(foot[i] + foot[next]), {-0.6, -0.25});
        const Rgb face = blend(stone.dark, stone.middle, sun);
        brush.pen.polygon({foot[i], foot[next], top[next], top[i]},
                          {.colour = face, .lower = darker(face, 0.1), .grow = 0.01});
    }
    brush.pen.polygon(top, brush.theme.snowy ? Ink{.colour = snow_white, .lower = snow_shade, .grow = 0.1}
                                             : Ink{stone.light, blend(stone.light, stone.middle, 0.4), 1, 0, 0.03});
}

void draw_hut(const Brush& brush) {
    const Pen& pen = brush.pen;
    const double side = brush.dice.chance(0.5) ? 1 : -1;
    pen.rectangle(
        {-0.78, 0}, {0.78, 0.78},
        {.colour = rgb(0xb09878), .lower = rgb(0xf8ecd0), .outline = 0.04, .outline_colour = darker(timber, 0.5)});
    for (const double x : {-0.74, 0.0, 0.74}) pen.line({x, 0.1}, {x, 0.75}, 0.04, {timber});
    pen.rectangle({-0.78, 0.68}, {0.78, 0.78}, {brush.theme.stone.middle, brush.theme.stone.dark});
    draw_arch(pen, {0.37 * side, 0.78}, 0.16, 0.5,
              {.colour = timber, .lower = lighter(timber, 0.15), .outline = 0.035});
    pen.disc({0.37 * side + 0.08, 0.57}, 0.025, {lamplight});
    const Pen window = pen.at({-0.37 * side, 0.42}, 0.14);
    window.rectangle({-1, -0.9}, {1, 0.9}, {.colour = lamplight, .outline = 0.28, .outline_colour = timber});
    window.line({0, -1}, {0, 1}, 0.11, {timber});
    window.line({-1, 0}, {1, 0}, 0.11, {timber});
    draw_roof(brush);
}

void draw_keep(const Brush& brush) {
    const Pen& pen = brush.pen;
    const Tones& stone = brush.theme.stone;
    draw_turret({pen.at({0, -0.3}, 0.6), brush.theme, brush.dice});
    const Ink wall{.colour = stone.light, .lower = stone.middle, .outline = 0.035};
    for (const double x : {-0.28, 0.0, 0.28}) pen.rectangle({x - 0.08, -0.08}, {x + 0.08, 0.2}, wall);
    pen.rectangle({-0.6, 0.06}, {0.6, 0.76}, wall);
    draw_arch(pen, {0, 0.76}, 0.22, 0.52,
              {.colour = doorway, .lower = timber, .outline = 0.05, .outline_colour = stone.dark});
    for (const double x : {-0.66, 0.66}) draw_turret({pen.at({x, 0.33}, 0.52), brush.theme, brush.dice});
    pen.line({0, -1.2}, {0, -1.5}, 0.015, {doorway});
    pen.polygon({{0.02, -1.5}, {0.32, -1.42}, {0.02, -1.33}}, {.colour = lamplight, .outline = 0.02});
}

void draw_cave(const Brush& brush) {
    draw_boulder({brush.pen.at({0, 0.05}, 1.1), brush.theme, brush.dice});
    draw_arch(brush.pen, {0, 0.76}, 0.38, 0.8, {.colour = doorway, .lower = rgb(0x3a2c40), .outline = 0.04});
    for (const double x : {-0.72, 0.72}) draw_boulder({brush.pen.at({x, 0.58}, 0.36), brush.theme, brush.dice});
}

void draw_pad(const Brush& brush) {
    const Pen& pen = brush.pen;
    const Tones& stone = brush.theme.stone;
    pen.disc({0.05, 0.14}, 1, {.colour = rgb(0x14283c), .opacity = 0.3, .blur = 0.12});
    pen.disc({0, 0.07}, 0.95, {.colour = stone.dark, .outline = 0.05});
    pen.disc({}, 0.93, {stone.light, stone.middle});
    for (int joint = 0; joint < 10; ++joint) {
        pen.line(heading(joint / 10.0) * 0.6, heading(joint / 10.0) * 0.92, 0.025, {stone.dark});
    }
    pen.disc({}, 0.6, {.colour = stone.middle, .lower = stone.light, .outline = 0.05, .outline_colour = stone.dark});
}

}  // namespace trackwright::raster
