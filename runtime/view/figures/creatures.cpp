// Each body fills about the radius at which shots touch it. `swing` runs from -1 to 1 and back with each stride.
#include "runtime/view/figures/figures.h"

namespace trackwright {
namespace {

constexpr std::initializer_list<double> sides = {-1, 1};

void eyes(const Pen& pen, Vec2 right_eye, double radius) {
    for (const double side : sides) {
        pen.disc({right_eye.x, right_eye.y * side}, radius, ink::white);
        pen.disc({right_eye.x + radius * 0.35, right_eye.y * side}, radius * 0.58, ink::outline);
    }
}

void feet(const Pen& pen, double apart, double swing, Colour colour) {
    for (const double side : sides) pen.inked().oval({0.55 * swing * side, apart * side}, {0.42, 0.25}, colour);
}

void blob(const Pen& pen, Colour colour, double swing) {
    feet(pen, 0.75, swing, darker(colour, 0.45));
    pen.inked().ball({}, 0.93 + 0.04 * swing * swing, colour);
    eyes(pen.turned(0.12 * swing), {0.45, 0.36}, 0.29);
}

void runner(const Pen& pen, Colour colour, double swing) {
    feet(pen, 0.7, swing * 1.3, darker(colour, 0.45));
    pen.inked().polygon({{-0.3, -0.5}, {-0.3, 0.5}, {-1.7, 0.4 * swing}}, darker(colour, 0.2));
    pen.inked().polygon({{1.3, 0}, {0.45, 0.72}, {-0.4, 0.78}, {-0.85, 0}, {-0.4, -0.78}, {0.45, -0.72}}, colour);
    pen.oval({-0.25, 0}, {0.45, 0.2}, lighter(colour, 0.5));
    eyes(pen, {0.45, 0.33}, 0.25);
}

void tank(const Pen& pen, Colour colour, double cycle) {
    for (const double side : sides) {
        pen.inked().box({0, 0.72 * side}, {0.95, 0.22}, ink::iron);
        for (int link = 0; link < 4; ++link) {
            const double x = -0.9 + 0.45 * (link + 3 * cycle - std::floor(3 * cycle));
            pen.line({{x, 0.5 * side}, {x, 0.94 * side}}, 0.12, ink::steel);
        }
    }
    pen.inked().polygon({{1, -0.35}, {1, 0.35}, {0.7, 0.6}, {-0.85, 0.6}, {-0.85, -0.6}, {0.7, -0.6}}, colour);
    pen.inked().box({0.65, 0}, {0.55, 0.11}, ink::steel);
    pen.inked().ball({-0.1, 0}, 0.43, lighter(colour, 0.2));
}

void beetle(const Pen& pen, Colour colour, double swing) {
    for (const double side : sides) {
        for (const double leg : {-1.0, 0.0, 1.0}) {
            const double step = 0.25 * swing * side * (leg == 0 ? -1 : 1);
            pen.line({{0.3 * leg, 0}, {0.55 * leg + step, 0.95 * side}, {0.8 * leg + step, 1.2 * side}}, 0.16,
                     ink::outline);
        }
        pen.line({{0.8, 0.2 * side}, {1.25, 0.4 * side}, {1.45, 0.15 * side}}, 0.13, ink::outline);
    }
    pen.inked().disc({0.7, 0}, 0.42, darker(colour, 0.55));
    pen.inked().ball({-0.12, 0}, 0.84, colour);
    pen.line({{-0.95, 0}, {0.7, 0}}, 0.1, darker(colour, 0.7));
    for (const double side : sides) pen.disc({-0.35, 0.4 * side}, 0.16, darker(colour, 0.6));
}

void orb(const Pen& pen, Colour colour, double swing) {
    pen.inked().polygon({{-0.8, 0}, {-1.25, 0.2 * swing - 0.25}, {-1.25, 0.2 * swing + 0.25}}, darker(colour, 0.25));
    pen.inked().ball({}, 0.95, colour);
    eyes(pen, {0.52, 0.3}, 0.19);
}

void shell(const Pen& pen, Colour colour, double swing) {
    const Colour skin = lighter(colour, 0.45);
    for (const double side : sides) {
        pen.inked().disc({0.55 + 0.2 * swing * side, 0.75 * side}, 0.24, skin);
        pen.inked().disc({-0.55 - 0.2 * swing * side, 0.75 * side}, 0.24, skin);
    }
    pen.inked().disc({0.98, 0}, 0.32, skin);
    pen.inked().ball({}, 0.92, colour);
    for (int i = 0; i < 6; ++i) pen.line({{}, unit_at(full_turn * (i + 0.5) / 6) * 0.92}, 0.1, darker(colour, 0.5));
    pen.regular(6, 0.55, darker(colour, 0.5));
    pen.regular(6, 0.43, lighter(colour, 0.2));
}

void airship(const Pen& pen, Colour colour, double swing) {
    for (const double side : sides) {
        pen.inked().polygon({{-0.55, 0.3 * side}, {-1.15, 0.8 * side}, {-1.4, 0.8 * side}, {-1.2, 0.05 * side}},
                            darker(colour, 0.3));
        pen.inked().oval({0.05, 0.84 * side}, {0.26, 0.12}, ink::iron);
        pen.box({-0.28, 0.84 * side}, {0.035, 0.05 + 0.2 * std::abs(swing)}, lighter(ink::steel, 0.6));
    }
    pen.inked().oval({}, {1.3, 0.78}, darker(colour, 0.2));
    pen.oval({}, {1.28, 0.55}, colour);
    pen.oval({}, {1.26, 0.2}, lighter(colour, 0.3));
    for (const double x : {-0.55, 0.55}) pen.box({x, 0}, {0.05, 0.69}, darker(colour, 0.45));
    pen.inked().ball({1.2, 0}, 0.14, ink::gold);
}

void bird(const Pen& pen, Colour colour, double swing) {
    const double span = 1.3 + 0.45 * swing;
    for (const double side : sides) {
        pen.inked().polygon({{0.5, 0}, {0.5, 0.6 * span * side}, {-0.45, span * side}, {-0.45, 0}},
                            darker(colour, 0.2));
        pen.polygon({{0.5, 0}, {0.5, 0.6 * span * side}, {0, 0.8 * span * side}, {0.1, 0}}, lighter(colour, 0.3));
    }
    pen.inked().polygon({{-0.4, 0}, {-1.3, -0.4}, {-1.3, 0.4}}, darker(colour, 0.3));
    pen.inked().polygon({{0.8, -0.2}, {1.35, 0}, {0.8, 0.2}}, ink::gold);
    pen.inked().oval({0.1, 0}, {0.85, 0.42}, colour);
    eyes(pen, {0.6, 0.2}, 0.14);
}

void ghost(const Pen& pen, Colour colour, double swing) {
    for (const double y : {-0.55, 0.55, 0.0}) {
        pen.inked().polygon({{0, y - 0.38}, {0, y + 0.38}, {std::abs(y) * 0.5 - 1.6, y + 0.25 * swing}}, colour);
    }
    pen.inked().disc({0.05, 0}, 0.9, colour);
    pen.oval({-0.45, 0}, {0.6, 0.66}, colour);
    pen.disc({0.15, 0}, 0.62, lighter(colour, 0.35));
    for (const double side : sides) pen.oval({0.45, 0.3 * side}, {0.25, 0.16}, ink::outline);
}

void torso(const Pen& pen, Colour colour, double swing) {
    feet(pen, 0.35, swing * 1.2, darker(ink::wood, 0.4));
    for (const double side : sides) pen.inked().disc({-0.45 * swing * side, 0.88 * side}, 0.22, rgb(0xf0c49a));
    pen.turned(0.2 * swing).inked().oval({}, {0.58, 0.92}, colour);
}

void walker(const Pen& pen, Colour colour, double swing) {
    torso(pen, colour, swing);
    pen.inked().disc({0.15, 0}, 0.46, rgb(0xf0c49a));
    pen.ball({0, 0}, 0.43, darker(colour, 0.35));
}

void knight(const Pen& pen, Colour colour, double swing) {
    pen.inked().line({{0, 0.85}, {1.55 - 0.2 * swing, 0.75}}, 0.14, lighter(ink::steel, 0.6));
    torso(pen, colour, swing);
    pen.moved({0.5, -0.65}).turned(-0.6).inked().oval({}, {0.2, 0.55}, lighter(colour, 0.3));
    pen.inked().ball({0.08, 0}, 0.5, lighter(ink::steel, 0.25));
    pen.oval({-0.15, 0}, {0.5, 0.14}, darker(colour, 0.1));
}

void herald(const Pen& pen, Colour colour, double swing) {
    pen.inked().polygon({{0, -0.7}, {0, 0.7}, {-1.1, 0.8 + 0.15 * swing}, {-1.1, -0.8 + 0.15 * swing}},
                        darker(colour, 0.25));
    torso(pen, colour, swing);
    pen.inked().polygon({{0.3, 0}, {1.45, -0.32}, {1.45, 0.32}}, ink::gold);
    pen.inked().ball({}, 0.46, ink::gold);
    pen.disc({}, 0.22, colour);
}

}  // namespace

void draw_creature(const Pen& pen, Shape shape, Colour colour, const Pose& pose) {
    const double swing = std::sin(pose.cycle * full_turn);
    switch (shape) {
        case Shape::runner: return runner(pen, colour, swing);
        case Shape::tank: return tank(pen, colour, pose.cycle);
        case Shape::beetle: return beetle(pen, colour, swing);
        case Shape::orb: return orb(pen, colour, swing);
        case Shape::shell: return shell(pen, colour, swing);
        case Shape::airship: return airship(pen, colour, std::sin(pose.cycle * full_turn * 8));
        case Shape::bird: return bird(pen, colour, swing);
        case Shape::ghost: return ghost(pen, colour, swing);
        case Shape::walker: return walker(pen, colour, swing);
        case Shape::knight: return knight(pen, colour, swing);
        case Shape::herald: return herald(pen, colour, swing);
        default: return blob(pen, colour, swing);
    }
}

}  // namespace trackwright
