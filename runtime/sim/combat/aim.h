#pragma once

#include <optional>

#include "runtime/sim/world.h"

namespace trackwright {

/// How long the tower's shots fly.
[[nodiscard]] double shot_life_ticks(const World& world, const Tower& tower);

/// Where the tower should aim. Nothing when no shot could meet the enemy in time, so that it holds fire.
[[nodiscard]] std::optional<Vec2> meeting_point(const World& world, const Tower& tower, const Enemy& enemy);

inline bool in_range(const Tower& tower, const Enemy& enemy) {
    return length_squared(enemy.at - tower.at) <= tower.stats.range * tower.stats.range;
}

inline bool can_target(const World& world, const Tower& tower, const Enemy& enemy) {
    return (enemy.traits & tower.stats.payload.ignores) == 0 && in_range(tower, enemy) && world.game->on_map(enemy.at);
}

/// Calls `use` with a function that ranks enemies by the tower's priority. The tower wants the least.
template <class Use>
auto with_ranking(const World& world, const Tower& tower, Use use) {
    switch (tower.priority) {
        case Priority::first: return use([](const Enemy& enemy) { return enemy.to_go; });
        case Priority::last: return use([](const Enemy& enemy) { return -enemy.to_go; });
        case Priority::closest: return use([&](const Enemy& enemy) { return length_squared(enemy.at - tower.at); });
        case Priority::least_turn:
            return use([&](const Enemy& enemy) { return -dot(unit(enemy.at - tower.at), tower.facing); });
        case Priority::strongest: break;
    }
    return use([&](const Enemy& enemy) {
        const double inside = world.game->kinds[enemy.type].contents.hp - world.rules().enemies[enemy.type].hp;
        return -(enemy.hp + inside * enemy.strength.hp);
    });
}

/// The enemy of least rank in the tower's range, and the oldest among equals. Only within a step.
template <class Rank>
Enemy* best_in_range(World& world, const Tower& tower, std::uint8_t ignores, Rank rank) {
    Enemy* const enemies = world.enemies.data();
    Enemy* best = nullptr;
    double least = HUGE_VAL;
    world.effort += world.scratch.enemy_grid.for_each(tower.window, [&](std::size_t index) {
        // Rank first: few beat the best so far, which makes this the one test that a processor can predict.
        Enemy& enemy = enemies[index];
        const double value = rank(enemy);
        if (value >= least || (enemy.traits & ignores) != 0 || !in_range(tower, enemy)) return;
        best = &enemy;
        least = value;
    });
    return best;
}

}  // namespace trackwright
