#include "runtime/sim/replay.h"

#include "runtime/sim/snapshot.h"
#include "runtime/sim/step.h"

namespace trackwright {
namespace {

void apply_due(World& world, const Replay& replay, std::vector<RefusedCommand>& refused) {
    for (const GameCommand& command : commands_at(replay, world.tick)) {
        const Refusal refusal = overran(world) ? Refusal::game_over : apply_command(world, command);
        if (refusal != Refusal::none) refused.push_back({command, refusal});
    }
}

}  // namespace

Refusal apply_and_record(World& world, GameCommand command, Replay& replay) {
    command.tick = world.tick;
    const Refusal refusal = apply_command(world, command);
    if (refusal == Refusal::none) replay.commands.push_back(std::move(command));
    return refusal;
}

void seal(Replay& replay, const World& world) {
    replay.ticks = world.tick;
    replay.state_hash = state_hash_text(world);
}

std::span<const GameCommand> commands_at(const Replay& replay, int tick) {
    const std::vector<GameCommand>& all = replay.commands;
    const auto first = std::partition_point(all.begin(), all.end(), [&](const auto& one) { return one.tick < tick; });
    const auto last = std::find_if(first, all.end(), [&](const auto& one) { return one.tick > tick; });
    return std::span(all).subspan(first - all.begin(), last - first);
}

std::vector<RefusedCommand> play_until(World& world, const Replay& replay, int tick) {
    std::vector<RefusedCommand> refused;
    while (world.tick < tick) {
        apply_due(world, replay, refused);
        if (world.outcome != Outcome::playing || overran(world)) break;
        step(world);
    }
    return refused;
}

ReplayResult run_replay(std::shared_ptr<const Game> game, const Replay& replay) {
    ReplayResult result{new_world(std::move(game), replay.setup)};
    result.refused = play_until(result.world, replay, replay.ticks);
    if (result.world.tick == replay.ticks) apply_due(result.world, replay, result.refused);
    for (const GameCommand& command : replay.commands) {
        if (command.tick > result.world.tick) result.refused.push_back({command, Refusal::game_over});
    }
    return result;
}

}  // namespace trackwright
