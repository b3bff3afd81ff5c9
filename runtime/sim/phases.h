#pragma once

// The parts of a step, and what they share. Only the simulation calls these.
#include <cstdint>

#include "runtime/base/dice.h"
#include "runtime/sim/world.h"

namespace trackwright {

void start_wave(World& world);
/// Sets the clock for a wave that follows a clear map, `delay_s` from now, unless waves wait to be sent.
void schedule_wave(World& world, double delay_s);
void spawn_enemies(World& world);
void move_enemies(World& world);
void rally_charmed(World& world);
void move_shots(World& world);
void move_bees(World& world);
void work_towers(World& world);
void collect_arrivals(World& world);
void remove_gone(World& world);
void settle_waves(World& world);

/// After a tower has been built, sold, upgraded or sent elsewhere.
void index_towers(World& world);

/// Shots, bees, towers and rallies wait for the next tick once this one has made too many looks.
inline bool is_tick_full(const World& world) { return world.effort >= world.scratch.effort_limit; }

/// Gives the enemy that type's body, unharmed.
void become(World& world, Enemy& enemy, std::uint16_t type);
/// Ends the timers that have run out, and works out the pace again.
void refresh(const World& world, Enemy& enemy);
/// Ends its sleep, confusion or charm early.
void clear_mind(const World& world, Enemy& enemy);
void leak(World& world, const Enemy& enemy, std::uint16_t type);

inline void count_in_wave(World& world, int wave, int change) {
    for (LiveWave& live : world.live_waves) {
        if (live.number == wave) live.enemies_left += change;
    }
}

/// It keeps its index until the end of the step.
inline void mark_gone(World& world, std::uint32_t index) {
    world.enemies[index].traits |= trait::gone;
    world.scratch.first_gone = std::min(world.scratch.first_gone, index);
    count_in_wave(world, world.enemies[index].wave, -1);
}

/// Units a tick, free of all effects.
inline double plain_pace(const World& world, const Enemy& enemy) {
    return world.rules().enemies[enemy.type].speed * enemy.strength.speed * tick_s;
}

inline void place_at(Enemy& enemy, const Track& track, double distance) {
    enemy.distance = std::clamp(distance, 0.0, track.length);
    enemy.leg = track.leg_near(enemy.leg, enemy.distance);
    enemy.to_go = track.length - enemy.distance;
    enemy.at = track.point_on(enemy.leg, enemy.distance) + enemy.offset;
}

/// Calls `visit(index, enemy)`, oldest first, for the enemies in the window that have none of those traits.
template <class Visit>
void for_each_enemy(World& world, SpatialGrid::Window window, std::uint8_t ignores, Visit visit) {
    const Enemy* const enemies = world.enemies.data();
    world.effort += world.scratch.enemy_grid.for_each(window, [=](std::uint32_t index) {
        const Enemy& enemy = enemies[index];
        if ((enemy.traits & ignores) == 0) visit(index, enemy);
    });
}

/// Null when there is none. `items` are in order of id.
template <class Items>
auto* with_id(Items& items, std::uint32_t id) {
    const auto found = std::partition_point(items.begin(), items.end(), [&](const auto& item) { return item.id < id; });
    return found != items.end() && found->id == id ? &*found : nullptr;
}

[[gnu::always_inline]] inline void emit(World& world, const Event& event) {
    constexpr std::size_t max_events = 2 * max_live_enemies;
    if (world.events.size() < max_events) world.events.emplace_back() = event;
}

inline void emit(World& world, EventKind kind, const Tower& tower, double amount) {
    emit(world, {.kind = kind, .type = tower.type, .tower = tower.id, .at = tower.at, .amount = amount});
}

/// True with that chance. No draw at all for a certainty.
inline bool roll(World& world, double chance) {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    return draw_share(world.random) < chance;
}

}  // namespace trackwright
