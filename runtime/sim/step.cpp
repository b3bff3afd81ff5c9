#include "runtime/sim/step.h"

#include "runtime/sim/phases.h"

namespace trackwright {

// The order of these phases is a game rule: changing it changes replays.
void step(World& world, std::span<const GameCommand> commands) {
    world.events.clear();
    for (const GameCommand& command : commands) apply_command(world, command);
    if (world.outcome != Outcome::playing) return;
    spawn_enemies(world);
    world.scratch.effort_limit = world.effort + max_tick_effort;
    move_enemies(world);
    rally_charmed(world);
    move_shots(world);  // Ahead of firing, so that a new shot starts from the moment that it was aimed at.
    move_bees(world);
    work_towers(world);
    collect_arrivals(world);  // After all attacks, so a hit on the last tick still saves the life.
    remove_gone(world);
    settle_waves(world);
    world.effort += static_cast<std::int64_t>(world.enemies.size() + world.towers.size() + world.shots.size() +
                                              world.bees.size() + world.spawners.size());
    ++world.tick;
}

bool overran(const World& world) {
    constexpr int max_ticks = 12 * 3600 * ticks_per_second;
    constexpr std::int64_t max_effort = 1'000'000'000;
    return world.tick >= max_ticks || world.effort >= max_effort;
}

}  // namespace trackwright
