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

/// Keeps the enemy of least rank among those offered, and the oldest among equals.
struct TargetPick {
    const Enemy* enemy = nullptr;
    double rank = 0;

    void offer(const Enemy& other, double other_rank) {
        if (enemy == nullptr || other_rank < rank || (other_rank == rank && other.id < enemy->id)) {
            *this = {&other, other_rank};
        }
    }
};

/// By the tower's priority. It wants the least.
inline double rank_of(const World& world, const Tower& tower, const Enemy& enemy) {
    switch (tower.priority) {
        case Priority::first: return enemy.to_go;
        case Priority::last: return -enemy.to_go;
        case Priority::closest: return length_squared(enemy.at - tower.at);
        case Priority::least_turn: return -dot(unit(enemy.at - tower.at), tower.facing);
        case Priority::strongest: break;
    }
    const double inside = world.game->kinds[enemy.type].contents.hp - world.rules().enemies[enemy.type].hp;
    return -(enemy.hp + inside * enemy.strength.hp);
}

}  // namespace trackwright
