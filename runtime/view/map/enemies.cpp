// A few hundred enemies are drawn in full. Past that the commonest types become dots, so a boss still stands out.
#include <numeric>

#include "runtime/sim/queries.h"
#include "runtime/view/map/scene.h"

namespace trackwright {
namespace {

constexpr std::size_t max_figures = 300;
constexpr double min_figure_px = 2.5;
constexpr double dot_spacing_px = 7;
constexpr std::size_t max_sampled = 250;

void draw_modifiers(const Pen& pen, const Rules& rules, Flags modifiers) {
    for (std::size_t i = 0; i < rules.modifiers.size(); ++i) {
        if ((modifiers >> i & 1) == 0) continue;
        const Modifier& modifier = rules.modifiers[i];
        if (modifier.camouflaged) {
            for (int dash = 0; dash < 4; ++dash)
                pen.turned(dash * full_turn / 4).arc(1.25, 0.3, 1.25, 0.16, ink::white);
        }
        if (modifier.hp_factor > 1) {
            for (const double side : {0.0, 0.5})
                pen.turned(side * full_turn).inked().arc(1, 0.8, 2.35, 0.26, ink::steel);
        }
        if (modifier.speed_factor > 1) {
            for (const double y : {-0.5, 0.5}) pen.line({{-1.2, y}, {-2.1, y}}, 0.14, faded(ink::white, 0.7));
        }
        if (modifier.regrow_s > 0) {
            const Pen leaf = pen.upright().moved({0.85, -0.85});
            leaf.inked().disc({}, 0.36, rgb(0x3fae5a));
            leaf.box({}, {0.24, 0.07}, ink::white);
            leaf.box({}, {0.07, 0.24}, ink::white);
        }
    }
}

void draw_mind(const Pen& body, Mind mind, double shown_s) {
    const Pen sign = body.upright().moved({0, -1.2});
    if (mind == Mind::charmed) {
        body.ring({}, 1.2, 0.18, ink::charm);
        sign.moved({0, -0.6 + 0.15 * std::sin(shown_s * 6)}).scaled(0.55).heart(ink::charm);
    } else if (mind == Mind::confused) {
        for (int star = 0; star < 3; ++star) {
            const Vec2 orbit = unit_at(shown_s * 5 + star * full_turn / 3);
            sign.inked().disc({orbit.x * 0.9, orbit.y * 0.3}, 0.22, ink::gold);
        }
    } else if (mind == Mind::asleep) {
        for (const double phase : {0.0, 0.5}) {
            const double age = std::fmod(shown_s * 0.7 + phase, 1);
            const Pen z = sign.moved({0.4 + age, 0.3 - age * 1.4}).scaled(0.25 + 0.25 * age).dimmed(2.5 * (1 - age));
            z.line({{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, 0.5, ink::white);
        }
    }
}

void draw_bars(const MapScene& scene, const Pen& pen, const Enemy& enemy) {
    const double share = std::clamp(enemy.hp / full_hp(scene.world, enemy), 0.0, 1.0);
    if (share > 0.999) return;
    const double width = std::max(14 * scene.pixel, 2 * pen.scale);
    const Box bar{pen.at - Vec2{width / 2, pen.scale * 1.2 + 6 * scene.pixel}, {width, 2.5 * scene.pixel}};
    scene.list.rectangle(bar.grown(scene.pixel), 0, faded(ink::outline, 0.85));
    scene.list.rectangle({bar.at, {width * share, bar.size.y}}, 0,
                         share > 0.5 ? ink::good : (share > 0.25 ? ink::gold : ink::bad));
    // A shield does not wear down, so its bar shows what it takes off each hit, beside the health left.
    const double shield = scene.world.rules().enemies[enemy.type].shield * enemy.strength.shield;
    if (shield <= 0) return;
    const double shield_share = std::clamp(shield / (shield + enemy.hp), 0.15, 1.0);
    scene.list.rectangle({bar.at - Vec2{0, 3 * scene.pixel}, {width * shield_share, 2 * scene.pixel}}, 0, ink::frost);
}

void draw_enemy(const MapScene& scene, const Enemy& enemy) {
    const EnemyType& type = scene.world.rules().enemies[enemy.type];
    const Pen ground = scene.pen(enemy.at, enemy.radius);
    ground.disc(type.flies ? Vec2{0.7, 1.5} : Vec2{0.12, 0.25}, type.flies ? 0.8 : 1.05, ink::shadow);
    if (type.rally_radius > 0) {
        scene.list.ring(ground.at, type.rally_radius * scene.zoom, scene.pixel, faded(ink::gold, 0.45));
    }
    if (enemy.slow_factor < 1) {
        ground.disc({}, 1.4, faded(ink::frost, 0.4));
        ground.ring({}, 1.4, 0.12, ink::frost);
    }
    const Pen pen = ground.facing(heading_of(scene.world, enemy));
    const double cycle = enemy.distance / (3.5 * enemy.radius) + enemy.id * 0.37;
    draw_figure(pen.dimmed((enemy.traits & trait::camouflaged) != 0 ? 0.5 : 1), scene.enemies[enemy.type], {cycle});
    if (type.shield > 0) pen.arc(1.3, -0.9, 0.9, 0.14, faded(ink::frost, 0.9));
    draw_modifiers(pen, scene.world.rules(), enemy.modifiers);
    draw_mind(pen, enemy.mind, scene.player.shown_s);
    draw_bars(scene, pen, enemy);
}

/// By type: whether it is drawn in full.
std::vector<char> detailed_types(const MapScene& scene, const std::vector<const Enemy*>& shown) {
    std::vector<std::size_t> counts(scene.enemies.size());
    for (const Enemy* enemy : shown) ++counts[enemy->type];
    std::vector<std::size_t> rarest_first(counts.size());
    std::iota(rarest_first.begin(), rarest_first.end(), 0);
    std::stable_sort(rarest_first.begin(), rarest_first.end(), [&](auto a, auto b) { return counts[a] < counts[b]; });
    std::vector<char> detailed(counts.size());
    std::size_t figures = 0;
    for (const std::size_t type : rarest_first) {
        figures += counts[type];
        detailed[type] =
            figures <= max_figures && scene.world.rules().enemies[type].radius * scene.zoom >= min_figure_px;
    }
    return detailed;
}

/// A sample, the same from frame to frame, stands out and shows the movement. The rest are a dark mass under it, in
/// which dots that would land on one another are drawn once. So the cost is bounded by the length of the road.
void draw_crowd(const MapScene& scene, std::span<const Enemy* const> crowd) {
    const Box view = scene.stage.viewport.box;
    const double spacing = dot_spacing_px * scene.pixel;
    const int columns = static_cast<int>(view.size.x / spacing) + 1;
    const int rows = static_cast<int>(view.size.y / spacing) + 1;
    std::vector<bool> taken(static_cast<std::size_t>(columns) * rows);
    std::uint32_t last_sampled = UINT32_MAX;
    for (std::size_t count = crowd.size(); count > max_sampled; count /= 2) last_sampled /= 2;

    std::vector<std::vector<Vec2>> mass(scene.enemies.size());
    std::vector<std::vector<Vec2>> sample(scene.enemies.size());
    for (const Enemy* enemy : crowd) {
        const Vec2 at = scene.on_screen(enemy->at);
        const Vec2 cell = (at - view.at) / spacing;
        const int index = std::clamp(static_cast<int>(cell.y), 0, rows - 1) * columns +
                          std::clamp(static_cast<int>(cell.x), 0, columns - 1);
        // Mixed twice, or groups that spawn in turn would fall into step with the sample.
        const std::uint32_t mixed = enemy->id * 2654435761U;
        if ((mixed ^ mixed >> 15) * 2246822519U <= last_sampled) {
            sample[enemy->type].push_back(at);
        } else if (!taken[index]) {
            mass[enemy->type].push_back(at);
        }
        taken[index] = true;
    }
    const auto radius_of = [&](std::size_t type) {
        return std::max(2.5 * scene.pixel, scene.world.rules().enemies[type].radius * scene.zoom);
    };
    for (std::size_t type = 0; type < mass.size(); ++type) {
        scene.list.dots(mass[type], radius_of(type), darker(scene.enemies[type].colour, 0.45));
    }
    for (std::size_t type = 0; type < sample.size(); ++type) {
        scene.list.dots(sample[type], radius_of(type), ink::outline);
        scene.list.dots(sample[type], std::max(1.5 * scene.pixel, 0.72 * radius_of(type)), scene.enemies[type].colour);
    }
}

}  // namespace

void draw_enemies(const MapScene& scene) {
    std::vector<const Enemy*> shown;
    shown.reserve(scene.world.enemies.size());
    for (const Enemy& enemy : scene.world.enemies) {
        if (scene.shows(enemy.at, 2 * enemy.radius)) shown.push_back(&enemy);
    }
    const std::vector<char> detailed = detailed_types(scene, shown);
    const auto figures =
        std::stable_partition(shown.begin(), shown.end(), [&](const Enemy* enemy) { return !detailed[enemy->type]; });
    if (figures != shown.begin()) draw_crowd(scene, {shown.data(), static_cast<std::size_t>(figures - shown.begin())});
    std::stable_partition(figures, shown.end(),
                          [](const Enemy* enemy) { return (enemy->traits & trait::flying) == 0; });
    std::for_each(figures, shown.end(), [&](const Enemy* enemy) { draw_enemy(scene, *enemy); });
}

}  // namespace trackwright
