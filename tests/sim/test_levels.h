#pragma once

#include <gtest/gtest.h>

#include "runtime/sim/queries.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/tower_stats.h"
#include "tests/sim/scenes.h"

namespace trackwright {

/// 100 units from the firing range's road, halfway along it.
inline constexpr Vec2 roadside{400, 160};

inline Route route_through(const std::string& name, const std::vector<Vec2>& corners) {
    return {.name = name, .nodes = nodes_through(corners, 20, NodeKind::corner)};
}

/// A straight road of 800 units at y = 260, free placement, and one wave of one "foe" that walks a unit a tick.
/// The "tower" strikes at once for 1 hp, once a second, anywhere on the map.
inline Level firing_range() {
    return {.routes = {route_through("Road", {{0, 260}, {800, 260}})},
            .ground = {.placement = Placement::free},
            .rules = {.economy = {.money = 1000},
                      .enemies = {{.name = "foe", .hp = 1000, .speed = 60}},
                      .towers = {{.name = "tower", .attack = {.delivery = Delivery::hitscan, .range = 1000}}}},
            .waves = {{.groups = {{.enemy = "foe"}}}}};
}

/// The same rules on a grid of 40-unit tiles.
inline Level tile_level(const std::vector<std::string>& tiles) {
    Level level = firing_range();
    level.art = {.width = 40 * static_cast<int>(tiles[0].size()), .height = 40 * static_cast<int>(tiles.size())};
    level.routes.clear();
    level.ground = {.tiles = tiles};
    return level;
}

inline Vec2 tile_centre(int column, int row) { return {40.0 * column + 20, 40.0 * row + 20}; }

inline EnemyType& foe(Level& level) { return level.rules.enemies[0]; }
inline Attack& attack(Level& level) { return level.rules.towers[0].attack; }
inline SpawnGroup& first_group(Level& level) { return level.waves[0].groups[0]; }

inline World world_of(const Level& level, const RunSetup& setup = {}) { return new_world(compile_game(level), setup); }

inline void run(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) step(world);
}

/// The first wave, that many ticks in.
inline World started(const Level& level, int ticks = 0) {
    World world = world_of(level);
    send_wave(world);
    run(world, ticks);
    return world;
}

/// A "tower" by the roadside has had its first tick, when the first wave was `ticks` old.
inline World first_attack(const Level& level, int ticks = 400) {
    World world = started(level, ticks);
    build(world, "tower", roadside);
    step(world);
    return world;
}

inline int count_events(const World& world, EventKind kind) {
    return static_cast<int>(std::count_if(world.events.begin(), world.events.end(),
                                          [&](const Event& event) { return event.kind == kind; }));
}

/// Steps until such an event, and says how many steps that took, or -1 when none came.
inline int ticks_until(World& world, EventKind kind, int most = 5000) {
    for (int ticks = 1; ticks <= most; ++ticks) {
        step(world);
        if (count_events(world, kind) > 0) return ticks;
    }
    return -1;
}

inline Refusal build_refusal(const World& world, Vec2 at, const std::string& tower = "tower") {
    return refusal_of(world, {.verb = Verb::build, .tower = tower, .at = at});
}

}  // namespace trackwright
