// Towers, and what they send out.
#include <numeric>

#include "runtime/view/map/scene.h"

namespace trackwright {
namespace {

constexpr std::size_t max_figures = 250;
constexpr double recoil_ticks = 10;

void draw_tier_marks(const Pen& pen, const Tiers& tiers, int total) {
    const double gap = std::min(0.4, 2.0 / total);
    double x = -gap * (total - 1) / 2;
    for (std::size_t path = 0; path < tiers.size(); ++path) {
        for (int tier = 0; tier < tiers[path]; ++tier, x += gap) {
            pen.moved({x, 0.98}).turned(full_turn / 8).inked().regular(4, 0.17, ink::paths[path]);
        }
    }
}

void draw_tower(const MapScene& scene, const Tower& tower) {
    const TowerType& type = scene.world.rules().towers[tower.type];
    const Costume& costume = scene.towers[tower.type];
    const Pen base = scene.pen(tower.at, type.radius);
    Pose pose{scene.player.shown_s + tower.id * 0.31,
              std::clamp(1 - (scene.world.tick - tower.fired_at) / recoil_ticks, 0.0, 1.0),
              std::accumulate(tower.tiers.begin(), tower.tiers.end(), 0)};
    if (!type.on_road) base.disc({0.14, 0.26}, 1.05, ink::shadow);
    if (tower.walking) {
        pose.cycle = distance(tower.at, tower.spot) / (1.5 * type.radius);
        scene.list.line(base.at, scene.on_screen(tower.spot), 1.5 * scene.pixel, faded(ink::white, 0.5));
        scene.pen(tower.spot, type.radius).ring({}, 0.8, 0.12, faded(ink::white, 0.8));
        const Pen legs = base.facing(unit(tower.spot - tower.at)).inked();
        for (const double side : {-1, 1}) {
            legs.oval({0.6 * side * std::sin(pose.cycle * full_turn), 0.9 * side}, {0.4, 0.24}, ink::iron);
        }
    } else if (costume.look->shape < Shape::gun && costume.sprite.picture == no_picture) {
        pose.cycle = 0;
    }
    draw_figure(base.facing(tower.facing), costume, pose);
    if (pose.tier > 0) draw_tier_marks(base, tower.tiers, pose.tier);
}

void draw_arrow(const Pen& pen, Colour colour) {
    pen.inked().line({{-5, 0}, {3, 0}}, 0.9, lighter(ink::wood, 0.6));
    pen.polygon({{5.5, 0}, {2.2, -1.7}, {2.2, 1.7}}, ink::white);
    pen.polygon({{-3, 0}, {-6, -1.8}, {-6, 1.8}}, colour);
}

void draw_shot(const MapScene& scene, const Shot& shot) {
    const Costume& costume = scene.towers[shot.tower_type];
    Vec2 at = shot.at;
    Vec2 velocity = shot.velocity;
    if (shot.lobbed && shot.life_ticks > 0) {
        const double share = std::min(1.0, shot.flown_ticks / shot.life_ticks);
        const double speed = length(velocity);
        scene.pen(at, 2).disc({}, 1, ink::shadow);
        at.y -= speed * shot.life_ticks * share * (1 - share);
        velocity.y -= speed * (1 - 2 * share);
    }
    if (costume.look->shape == Shape::archer) return draw_arrow(scene.pen(at, 1, unit(velocity)), costume.colour);
    const double radius = std::max(1.6, shot.radius);
    const Pen pen = scene.pen(at, radius, unit(velocity));
    const double tail = length(velocity) * std::min(shot.flown_ticks, 3.0) / radius;
    pen.polygon({{0, -0.9}, {0, 0.9}, {-tail, 0}}, faded(lighter(costume.colour, 0.4), 0.6));
    if (shot.payload.splash_radius > 0) {
        pen.inked().ball({}, 1, ink::iron);
    } else {
        pen.disc({}, 1.25, darker(costume.colour, 0.3));
        pen.disc({}, 0.85, lighter(costume.colour, 0.75));
    }
}

void draw_bee(const MapScene& scene, const Bee& bee) {
    const Pen pen = scene.pen(bee.at, 3, length_squared(bee.velocity) > 0 ? unit(bee.velocity) : Vec2{1, 0});
    pen.upright().disc({0.8, 2}, 0.7, ink::shadow);
    const double beat = scene.world.tick % 4 < 2 ? 0.95 : 0.65;
    for (const double side : {-1, 1}) pen.oval({-0.1, beat * side}, {0.45, 0.7}, faded(ink::white, 0.85));
    pen.inked().oval({}, {1, 0.62}, bee.target != 0 ? rgb(0xffa726) : ink::gold);
    for (const double x : {-0.4, 0.25}) pen.box({x, 0}, {0.14, 0.58}, ink::outline);
}

template <class Item, class Draw>
void draw_all(const MapScene& scene, const std::vector<Item>& items, Draw draw) {
    std::vector<Vec2> dots;
    for (const Item& item : items) {
        if (!scene.shows(item.at, 100)) continue;
        if (items.size() <= max_figures) {
            draw(scene, item);
        } else {
            dots.push_back(scene.on_screen(item.at));
        }
    }
    scene.list.dots(dots, std::max(scene.pixel, 2 * scene.zoom), lighter(ink::gold, 0.5));
}

}  // namespace

void draw_towers(const MapScene& scene, bool on_road) {
    const std::vector<TowerType>& types = scene.world.rules().towers;
    const auto shown = [&](const Tower& tower) {
        return types[tower.type].on_road == on_road && scene.shows(tower.at, 2 * types[tower.type].radius);
    };
    const std::vector<Tower>& towers = scene.world.towers;
    const bool detailed = static_cast<std::size_t>(std::count_if(towers.begin(), towers.end(), shown)) <= max_figures;
    for (const Tower& tower : towers) {
        if (!shown(tower)) continue;
        if (detailed) {
            draw_tower(scene, tower);
        } else {
            const Pen pen = scene.pen(tower.at, types[tower.type].radius, tower.facing);
            pen.upright().regular(8, 1, scene.towers[tower.type].colour);
            pen.line({{}, {1.2, 0}}, 0.4, ink::outline);
        }
    }
}

void draw_shots(const MapScene& scene) {
    draw_all(scene, scene.world.shots, draw_shot);
    draw_all(scene, scene.world.bees, draw_bee);
}

}  // namespace trackwright
