// Bases stay upright, and turrets turn with the pen.
#include "runtime/view/figures/figures.h"

namespace trackwright {
namespace {

constexpr Colour stone = rgb(0x79828f);

void plinth(const Pen& pen, Colour colour, Colour material = stone) {
    const Pen base = pen.upright();
    base.moved({0, 0.1}).inked().regular(8, 1.02, darker(material, 0.5));
    base.moved({0, -0.02}).regular(8, 1.02, lighter(material, 0.3));
    base.moved({0, 0.02}).regular(8, 0.96, material);
    base.disc({}, 0.76, darker(material, 0.55));
    base.ring({}, 0.74, 0.09, colour);
}

void muzzle_flash(const Pen& pen, double recoil) {
    if (recoil < 0.6) return;
    pen.polygon({{0, 0}, {0.25, -0.26}, {0.8 * recoil, 0}, {0.25, 0.26}}, ink::gold);
    pen.disc({0.22, 0}, 0.15, ink::white);
}

void gun(const Pen& pen, Colour colour, const Pose& pose) {
    const Pen barrels = pen.moved({-0.22 * pose.recoil, 0});
    const int count = std::min(3, 1 + pose.tier / 2);
    for (int i = 0; i < count; ++i) {
        const double y = (i - (count - 1) / 2.0) * 0.29;
        barrels.inked().box({0.7, y}, {0.5, 0.1}, lighter(ink::steel, 0.4));
        barrels.box({1.1, y}, {0.1, 0.12}, ink::iron);
    }
    muzzle_flash(barrels.moved({1.25, 0}), pose.recoil);
    pen.inked().polygon({{0.55, -0.3}, {0.55, 0.3}, {0.15, 0.52}, {-0.55, 0.42}, {-0.55, -0.42}, {0.15, -0.52}},
                        colour);
    pen.ball({-0.08, 0}, 0.28, lighter(colour, 0.35));
}

void cannon(const Pen& pen, Colour colour, const Pose& pose) {
    const Pen barrel = pen.moved({-0.3 * pose.recoil, 0}).scaled(1 + 0.03 * std::min(pose.tier, 5));
    for (const double side : {-1, 1}) pen.inked().box({-0.05, 0.52 * side}, {0.42, 0.12}, darker(colour, 0.3));
    barrel.inked().polygon({{0, -0.36}, {1, -0.25}, {1, 0.25}, {0, 0.36}}, ink::iron);
    barrel.box({0.5, -0.08}, {0.45, 0.05}, ink::steel);
    barrel.inked().box({1.02, 0}, {0.1, 0.32}, colour);
    barrel.inked().ball({-0.12, 0}, 0.48, colour);
    muzzle_flash(barrel.moved({1.15, 0}).scaled(1.3), pose.recoil);
}

void glow(const Pen& pen, Colour colour, const Pose& pose) {
    const double size = 0.55 + 0.06 * std::sin(pose.cycle * 4) + 0.35 * pose.recoil;
    pen.disc({}, size * 1.3, faded(colour, 0.18));
    pen.disc({}, size, faded(colour, 0.3));
}

void tesla(const Pen& pen, Colour colour, const Pose& pose) {
    const Pen coil = pen.upright();
    coil.inked().disc({}, 0.54, rgb(0xc9803f));
    coil.ring({}, 0.44, 0.05, rgb(0x6e3f1c));
    const int nodes = 3 + std::min(pose.tier, 4);
    for (int i = 0; i < nodes; ++i) {
        coil.inked().disc(unit_at(full_turn * i / nodes + pose.cycle) * 0.66, 0.12, lighter(colour, 0.5));
    }
    glow(coil, colour, pose);
    coil.inked().ball({}, 0.3, lighter(colour, 0.2 + 0.8 * pose.recoil));
}

void laser(const Pen& pen, Colour colour, const Pose& pose) {
    pen.box({0.65, 0}, {0.45, 0.07}, lighter(colour, pose.recoil));
    for (const double side : {-1, 1}) {
        pen.inked().polygon({{0, 0.16 * side}, {1.2, 0.16 * side}, {0.8, 0.36 * side}, {0, 0.45 * side}},
                            lighter(ink::steel, 0.6));
    }
    pen.inked().oval({-0.1, 0}, {0.56, 0.48}, lighter(ink::steel, 0.35));
    pen.inked().ball({-0.08, 0}, 0.27, lighter(colour, 0.7 * pose.recoil));
}

void sniper(const Pen& pen, Colour colour, const Pose& pose) {
    const Pen rifle = pen.moved({-0.25 * pose.recoil, 0});
    rifle.inked().box({0.85, 0}, {0.7, 0.06}, ink::steel);
    rifle.inked().box({1.5, 0}, {0.1, 0.11}, ink::iron);
    rifle.inked().polygon({{0.65, -0.14}, {0.65, 0.14}, {-0.35, 0.46}, {-0.65, 0}, {-0.35, -0.46}}, colour);
    rifle.inked().box({0, 0}, {0.3, 0.09}, ink::iron);
    rifle.disc({0.3, 0}, 0.1, ink::frost);
    muzzle_flash(rifle.moved({1.6, 0}), pose.recoil);
}

void burst(const Pen& pen, Colour colour, const Pose& pose) {
    for (int i = 0; i < 8; ++i) {
        pen.upright()
            .turned(full_turn * i / 8)
            .inked()
            .box({0.66 - 0.16 * pose.recoil, 0}, {0.26, 0.09}, lighter(ink::steel, 0.4));
    }
    pen.inked().ball({}, 0.54 + 0.06 * pose.recoil, colour);
    pen.disc({}, 0.17, darker(colour, 0.55));
}

void frost(const Pen& pen, Colour colour, const Pose& pose) {
    glow(pen, colour, pose);
    const Pen crystal = pen.upright().turned(pose.cycle * 0.4);
    for (int i = 0; i < 6; ++i) {
        const Pen spike = crystal.turned(full_turn * i / 6);
        spike.inked().polygon({{0.1, 0}, {0.5, -0.18}, {0.88, 0}, {0.5, 0.18}}, colour);
        spike.polygon({{0.1, 0}, {0.5, -0.18}, {0.88, 0}}, lighter(colour, 0.65));
    }
    crystal.regular(6, 0.28, ink::white);
}

void farm(const Pen& pen, Colour colour) {
    pen.inked().box({}, {0.88, 0.88}, darker(ink::wood, 0.3));
    for (const double y : {-0.58, 0.0, 0.58}) {
        pen.box({0, y}, {0.8, 0.17}, darker(ink::wood, 0.5));
        for (const double x : {-0.56, 0.0, 0.56}) {
            pen.disc({x, y}, 0.23, rgb(0x5fae4a));
            pen.disc({x + 0.04, y - 0.04}, 0.13, colour);
        }
    }
    pen.inked().box({0.42, -0.45}, {0.5, 0.42}, rgb(0xa8402f));
    pen.box({0.42, -0.66}, {0.5, 0.21}, rgb(0xd9634a));
}

void archer(const Pen& pen, Colour colour, const Pose& pose) {
    const double drawn = 0.35 * (1 - pose.recoil);
    pen.moved({0.2, 0}).inked().arc(0.8, -1.1, 1.1, 0.12, lighter(ink::wood, 0.4));
    pen.line({{0.56, -0.71}, {0.56 - drawn, 0}, {0.56, 0.71}}, 0.05, ink::white);
    if (pose.recoil == 0) pen.line({{0.2, 0}, {1.25, 0}}, 0.08, lighter(ink::steel, 0.7));
    pen.inked().oval({-0.15, 0}, {0.34, 0.58}, darker(colour, 0.2));
    pen.inked().ball({-0.1, 0}, 0.32, colour);
}

void hive(const Pen& pen, Colour colour) {
    for (const double layer : {0.0, 1.0, 2.0, 3.0}) {
        pen.inked().oval({0, 0.2 - 0.27 * layer}, Vec2{0.8, 0.56} * (1 - 0.075 * layer * layer),
                         lighter(darker(colour, 0.15), 0.14 * layer));
    }
    pen.oval({0, 0.58}, {0.2, 0.15}, ink::outline);
}

void lantern(const Pen& pen, Colour colour, const Pose& pose) {
    glow(pen.scaled(1.3), colour, pose);
    pen.inked().regular(6, 0.6, lighter(colour, 0.15 + 0.5 * pose.recoil));
    pen.disc({}, 0.38, lighter(colour, 0.7));
    for (int i = 0; i < 6; ++i) pen.line({{}, unit_at(full_turn * (i + 0.5) / 6) * 0.6}, 0.07, ink::iron);
    pen.inked().disc({}, 0.13, ink::gold);
}

void bell(const Pen& pen, Colour colour, const Pose& pose) {
    const Pen hung = pen.moved({0, -0.6}).turned(0.5 * pose.recoil * std::cos(pose.recoil * 9));
    hung.inked().disc({0, 1.1}, 0.14, ink::iron);
    hung.inked().polygon({{-0.18, 0}, {0.18, 0}, {0.38, 0.25}, {0.52, 0.9}, {-0.52, 0.9}, {-0.38, 0.25}}, colour);
    hung.inked().box({0, 0.94}, {0.6, 0.07}, lighter(colour, 0.3));
    hung.line({{-0.18, 0.22}, {-0.28, 0.72}}, 0.1, lighter(colour, 0.6));
    pen.inked().box({0, -0.66}, {0.7, 0.08}, ink::wood);
}

void mud(const Pen& pen, Colour colour, const Pose& pose) {
    for (const double rim : {0.1, 0.0}) {
        for (int i = 0; i < 5; ++i) {
            pen.disc(unit_at(i * 1.3) * 0.45, 0.44 + 0.08 * (i % 3) + rim, darker(colour, rim * 4));
        }
    }
    for (int i = 0; i < 3; ++i) {
        const double age = std::fmod(pose.cycle * 0.6 + i / 3.0, 1);
        pen.ring(unit_at(i * 2.3) * 0.45, 0.05 + 0.22 * age, 0.06, faded(lighter(colour, 0.45), 1 - age));
    }
}

void decoy(const Pen& pen, Colour colour, const Pose& pose) {
    const double age = std::fmod(pose.cycle * 0.7, 1);
    pen.ring({}, 0.7 + 0.7 * age, 0.1, faded(colour, 1 - age));
    pen.inked().box({0, 0.2}, {0.72, 0.42}, ink::wood);
    pen.inked().box({0, -0.52}, {0.72, 0.18}, darker(ink::wood, 0.3));
    for (const double x : {-0.38, 0.38, 0.0}) pen.ball({x, -0.2 - 0.08 * (x == 0)}, 0.3, colour);
    pen.box({0, 0.28}, {0.72, 0.34}, ink::wood);
    for (const double x : {-0.5, 0.5}) pen.box({x, 0.28}, {0.08, 0.34}, ink::iron);
    pen.disc({0, 0.2}, 0.13, ink::gold);
}

}  // namespace

void draw_building(const Pen& pen, Shape shape, Colour colour, const Pose& pose) {
    if (shape == Shape::farm) return farm(pen.upright(), colour);
    if (shape == Shape::mud) return mud(pen.upright(), colour, pose);
    if (shape == Shape::decoy) return decoy(pen.upright(), colour, pose);
    plinth(pen, colour, shape >= Shape::archer ? ink::wood : stone);
    switch (shape) {
        case Shape::cannon: return cannon(pen, colour, pose);
        case Shape::tesla: return tesla(pen, colour, pose);
        case Shape::laser: return laser(pen, colour, pose);
        case Shape::sniper: return sniper(pen, colour, pose);
        case Shape::burst: return burst(pen, colour, pose);
        case Shape::frost: return frost(pen, colour, pose);
        case Shape::archer: return archer(pen, colour, pose);
        case Shape::hive: return hive(pen.upright(), colour);
        case Shape::lantern: return lantern(pen.upright(), colour, pose);
        case Shape::bell: return bell(pen.upright(), colour, pose);
        default: return gun(pen, colour, pose);
    }
}

}  // namespace trackwright
