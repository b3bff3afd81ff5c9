#pragma once

// Set-ups that the simulation's tests and benchmarks share.
#include <stdexcept>
#include <string>
#include <vector>

#include "runtime/sim/phases.h"
#include "runtime/sim/placement.h"
#include "runtime/sim/step.h"
#include "tests/support/small_level.h"

namespace trackwright {

inline void insist(World& world, const GameCommand& command) {
    const Refusal refusal = apply_command(world, command);
    if (refusal != Refusal::none) throw std::logic_error(std::string(refusal_text(refusal)));
}

inline void build(World& world, const std::string& tower, Vec2 at) {
    insist(world, {.verb = Verb::build, .tower = tower, .at = at});
}

inline void send_wave(World& world) { insist(world, {.verb = Verb::send_wave}); }

/// Until no wave is on the map.
inline void play_out(World& world) {
    while (!world.live_waves.empty() && world.outcome == Outcome::playing && !overran(world)) step(world);
}

/// The oracle for the spatial index: with a single bucket, every tower and shot is tried against every enemy.
inline void search_all_pairs(World& world) {
    world.scratch.enemy_grid = SpatialGrid(world.game->size, 1);
    index_towers(world);
}

/// Two cannons face waves 1 and 2 of the intercept rules, once for each pair of cells that `stride` picks out among
/// those near the road. The figures are summed over all those games.
inline Accuracy two_cannon_accuracy(const Level& level, AimMode aim, std::size_t stride) {
    const World start = new_world(compile_game(level));
    const std::size_t cannon = *index_named(level.rules.towers, "cannon");
    std::vector<Vec2> spots = candidate_spots(*start.game, cannon);
    std::erase_if(spots, [&](Vec2 spot) { return length_within(start.game->sources[0].walk, spot, 80) == 0; });
    Accuracy total;
    for (std::size_t pair = 0; pair < spots.size() * spots.size(); pair += stride) {
        if (pair / spots.size() == pair % spots.size()) continue;
        World world = start;
        insist(world, {.verb = Verb::aim, .aim = aim});
        build(world, "cannon", spots[pair / spots.size()]);
        build(world, "cannon", spots[pair % spots.size()]);
        while (world.wave < 2 && world.outcome == Outcome::playing) {
            send_wave(world);
            play_out(world);
        }
        const Accuracy& game = world.accuracy;
        total = {total.fired + game.fired, total.hits + game.hits, total.misses + game.misses,
                 total.orphans + game.orphans, total.total_lead + game.total_lead};
    }
    return total;
}

inline double hit_rate_without_orphans(Accuracy accuracy) {
    accuracy.misses -= accuracy.orphans;
    return accuracy.hit_rate();
}

/// That many enemies, too tough to die, spread along the small level's road among guns, cannons and teslas.
inline World crowded_world(int enemies, int towers) {
    constexpr double fill_s = 20;
    Level level = small_level();
    level.ground.placement = Placement::free;
    level.rules.economy.lives = 1'000'000'000;
    level.waves = {{}};
    for (TowerType& tower : level.rules.towers) tower.radius = 8;
    for (std::size_t i = 0; i < 2; ++i) {
        EnemyType& enemy = level.rules.enemies[i];
        enemy.hp = 1e9;
        enemy.speed = 70 + 20.0 * static_cast<double>(i);
        level.waves[0].groups.push_back({.enemy = enemy.name, .count = enemies / 2, .spacing_s = 2 * fill_s / enemies});
    }
    World world = new_world(compile_game(level), {.sandbox = true});
    send_wave(world);
    while (!world.spawners.empty()) step(world);
    const std::vector<Vec2> spots = candidate_spots(*world.game, 0);
    for (int i = 0; i < towers; ++i) build(world, level.rules.towers[i % 3].name, spots[i * spots.size() / towers]);
    return world;
}

}  // namespace trackwright
