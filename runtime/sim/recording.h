// A run as plain data. It needs no world, so that a level can hold one.
#pragma once

#include <string>
#include <vector>

#include "runtime/geometry/vec2.h"
#include "runtime/rules/towers.h"

namespace trackwright {

/// All that is chosen before a run, besides the level.
struct RunSetup {
    int seed = 1;            ///< At least 0.
    std::string difficulty;  ///< Empty: the rules' own choice.
    int first_wave = 1;
    bool sandbox = false;  ///< Nothing is too dear: money may go below zero.
    bool operator==(const RunSetup&) const = default;
};

enum class Verb {
    build,      ///< `tower`, `at`.
    upgrade,    ///< `at`, `path`.
    sell,       ///< `at`.
    target,     ///< `at`, `priority`.
    move,       ///< `at`, `to`.
    send_wave,  ///< The next one, now.
    aim,        ///< `aim`. Resets the accuracy figures.
    play_on,    ///< After a win, go on without end.
};

struct GameCommand {
    Verb verb = Verb::send_wave;
    std::string tower;
    Vec2 at;  ///< In world units. For a tower that stands, its `spot` or any point on it.
    Vec2 to;
    int path = 0;
    Priority priority = Priority::first;
    AimMode aim = AimMode::route;
    int tick = 0;  ///< In a replay, the world's tick when it was given.
    bool operator==(const GameCommand&) const = default;
};

/// With its level, all that is needed to play a run again.
struct Replay {
    RunSetup setup;
    std::vector<GameCommand> commands;  ///< In order of `tick`.
    int ticks = 0;                      ///< Where the recording ends.
    std::string state_hash;             ///< At that moment. Empty when unknown.
    bool operator==(const Replay&) const = default;
};

}  // namespace trackwright
