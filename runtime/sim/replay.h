#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/fields/field.h"
#include "runtime/sim/commands.h"

namespace trackwright {

/// Applies the command and, unless it is refused, adds it to the replay at the world's tick.
Refusal apply_and_record(World& world, GameCommand command, Replay& replay);

/// Ends the recording at the world's present state.
void seal(Replay& replay, const World& world);

[[nodiscard]] std::span<const GameCommand> commands_at(const Replay& replay, int tick);

struct RefusedCommand {
    GameCommand command;
    Refusal refusal = Refusal::none;
};

/// Plays on until the world reaches `tick`, the game ends or it has `overran`. Commands given at `tick` itself are left
/// for the next call.
std::vector<RefusedCommand> play_until(World& world, const Replay& replay, int tick);

struct ReplayResult {
    World world;
    std::vector<RefusedCommand> refused;
};
/// From the start to `replay.ticks`, the commands given at that last moment included.
[[nodiscard]] ReplayResult run_replay(std::shared_ptr<const Game> game, const Replay& replay);

/// Such as `build "gun" at 120, 80`.
[[nodiscard]] std::string command_text(const GameCommand& command);

std::span<const std::string_view> names_of(Verb);
Record record_of(RunSetup& setup);
Record record_of(GameCommand& command);
Record record_of(Replay& replay);

/// Reading throws InputError with the place and the cause.
[[nodiscard]] Replay parse_replay(std::string_view text);
[[nodiscard]] std::string replay_text(Replay replay);
[[nodiscard]] Replay load_replay(const std::filesystem::path& path);
void save_replay(const Replay& replay, const std::filesystem::path& path);

}  // namespace trackwright
