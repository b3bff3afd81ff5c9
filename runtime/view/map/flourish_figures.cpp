// `age` runs from 0 to 1 over a flourish's life.
#include "runtime/view/map/scene.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

double eased(double age) { return 1 - (1 - age) * (1 - age); }

void draw_sparks(const Pen& pen, int count, double age, Colour colour) {
    const Pen spun = pen.turned(pen.at.x + pen.at.y);
    for (int i = 0; i < count; ++i) {
        const double reach = (0.5 + 1.5 * eased(age)) * (i % 2 == 0 ? 1 : 0.7);
        spun.disc(unit_at(full_turn * i / count) * reach, 0.36 * (1 - age), colour);
    }
}

void draw_wave(const Pen& pen, double age, Colour colour, double fill) {
    const double reach = 0.3 + 0.7 * eased(age);
    pen.disc({}, reach, faded(colour, fill * (1 - age)));
    pen.ring({}, reach, std::min(0.12, 3 / pen.scale), faded(lighter(colour, 0.4), 1 - age));
}

void draw_amount(const MapScene& scene, const Event& event, double age, std::string_view sign, Colour colour) {
    if (event.amount <= 0) return;
    const std::string text = std::string(sign) + amount_text(event.amount);
    const Vec2 at = scene.on_screen(event.at) - Vec2{0, (12 + 18 * eased(age)) * scene.pixel};
    TextStyle style{12 * scene.pixel, faded(ink::outline, 3 * (1 - age)), Align::centre, true};
    scene.list.text(at + Vec2{1, 1} * scene.pixel, text, style);
    style.colour = faded(colour, 3 * (1 - age));
    scene.list.text(at, text, style);
}

void draw_beam(const MapScene& scene, const Event& event, double age) {
    const Costume& costume = scene.towers[event.type];
    const Shape shape = costume.look->shape;
    const Vec2 ahead = unit(event.to - event.at);
    const double muzzle = shape == Shape::tesla ? 0 : scene.world.rules().towers[event.type].radius;
    std::array<Vec2, 8> bolt;
    for (std::size_t i = 0; i < bolt.size(); ++i) {
        const bool jagged = shape == Shape::tesla && i > 0 && i + 1 < bolt.size();
        const double stray = jagged ? 4.5 * std::sin(i * i * 2.4 + event.to.x + std::floor(age * 3)) : 0;
        bolt[i] = scene.on_screen(mix(event.at + ahead * muzzle, event.to, i / (bolt.size() - 1.0)) +
                                  perpendicular(ahead) * stray);
    }
    const double width = (shape == Shape::sniper ? 0.6 : 1.2) * scene.zoom;
    scene.list.line(bolt, 3.5 * width, faded(costume.colour, 0.55 * (1 - age)));
    scene.list.line(bolt, width, faded(lighter(costume.colour, 0.8), 1.5 * (1 - age)));
    scene.list.disc(bolt.back(), 4 * (1 - age) * scene.zoom, lighter(costume.colour, 0.7));
}

void draw_pop(const MapScene& scene, const Event& event, double age) {
    const Pen pen = scene.pen(event.at, scene.world.rules().enemies[event.type].radius);
    if (age < 0.4) pen.ring({}, 1 + 2 * age, 0.3 - 0.7 * age, ink::white);
    draw_sparks(pen, 7, age, scene.enemies[event.type].colour);
    if (event.amount > 1) draw_amount(scene, event, age, "+", ink::gold);
}

void draw_flourish(const MapScene& scene, const Event& event, double age) {
    switch (event.kind) {
        case EventKind::beam: return draw_beam(scene, event, age);
        case EventKind::pulse:
            if (scene.world.rules().towers[event.type].on_road) return;  // A trap works all the time.
            return draw_wave(scene.pen(event.at, event.amount), age, scene.towers[event.type].colour, 0.22);
        case EventKind::hit: return draw_sparks(scene.pen(event.at, 3.5), 4, age, ink::white);
        case EventKind::blast:
            draw_wave(scene.pen(event.at, event.amount), age, rgb(0xff9a3c), 0.5);
            return scene.pen(event.at, event.amount).disc({}, 0.45 * (1 - age), faded(rgb(0xfff2c0), 0.9));
        case EventKind::missed: return draw_wave(scene.pen(event.at, 5), age, ink::steel, 0.5);
        case EventKind::popped: return draw_pop(scene, event, age);
        case EventKind::went_home:
            draw_wave(scene.pen(event.at, 18), age, ink::charm, 0.4);
            return draw_amount(scene, event, age, "+", ink::gold);
        case EventKind::leaked:
            draw_wave(scene.pen(event.at, 42), age, ink::bad, 0.55);
            return draw_amount(scene, event, age, "-", ink::bad);
        case EventKind::rallied:
            scene.list.line(scene.on_screen(event.at), scene.on_screen(event.to), 2 * scene.zoom,
                            faded(ink::gold, 1 - age));
            return draw_wave(scene.pen(event.at, 16), age, ink::gold, 0.4);
        case EventKind::built: return draw_wave(scene.pen(event.at, 26), std::min(1.0, 2 * age), ink::white, 0.3);
        case EventKind::upgraded: return draw_sparks(scene.pen(event.at, 13), 10, age, ink::gold);
        case EventKind::sold:
            draw_sparks(scene.pen(event.at, 11), 8, age, ink::steel);
            return draw_amount(scene, event, age, "+", ink::gold);
        case EventKind::earned: return draw_amount(scene, event, age, "+", ink::gold);
        default: return;  // Waves are announced by the HUD.
    }
}

}  // namespace

void draw_flourishes(const MapScene& scene) {
    for (const Flourish& flourish : scene.player.flourishes) {
        draw_flourish(scene, flourish.event, flourish.age_s / lifetime_s(flourish.event.kind));
    }
}

}  // namespace trackwright
