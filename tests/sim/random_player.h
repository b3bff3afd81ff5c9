#pragma once

#include <random>

#include "runtime/level/level_file.h"
#include "runtime/sim/replay.h"
#include "runtime/sim/step.h"
#include "tests/support/places.h"

namespace trackwright {

/// A small level, "curves", "tiles" or "maze", whose rules use every mechanism.
inline Level mixed_level(const std::string& name) {
    return load_level(source_path("tests/golden/runs/" + name + ".json"));
}

/// Any command at all, legal or not.
inline GameCommand random_command(const World& world, std::mt19937& random) {
    constexpr Verb verbs[] = {Verb::build,   Verb::build, Verb::build, Verb::build,  Verb::build, Verb::build,
                              Verb::upgrade, Verb::sell,  Verb::move,  Verb::target, Verb::aim};
    const auto anywhere = [&] {
        return Vec2{static_cast<double>(random() % static_cast<unsigned>(world.game->size.x)),
                    static_cast<double>(random() % static_cast<unsigned>(world.game->size.y))};
    };
    GameCommand command{.verb = verbs[random() % std::size(verbs)], .at = anywhere()};
    if (command.verb == Verb::build) {
        command.tower = world.rules().towers[random() % world.rules().towers.size()].name;
    } else if (!world.towers.empty()) {
        command.at = world.towers[random() % world.towers.size()].spot;
    }
    if (command.verb == Verb::move) command.to = anywhere();
    if (command.verb == Verb::target) command.priority = static_cast<Priority>(random() % 5);
    if (command.verb == Verb::aim) command.aim = static_cast<AimMode>(random() % 3);
    return command;
}

/// A whole game of random commands.
inline Replay random_game(const std::shared_ptr<const Game>& game, int seed) {
    std::mt19937 random(seed);
    Replay replay{.setup = {.seed = seed}};
    World world = new_world(game, replay.setup);
    while (world.outcome == Outcome::playing && world.tick < 9000) {
        if (world.tick < 70 || random() % 90 == 0) apply_and_record(world, random_command(world, random), replay);
        step(world);
    }
    seal(replay, world);
    return replay;
}

}  // namespace trackwright
