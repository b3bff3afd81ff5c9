// Each runs/NAME.replay.json holds the hash that playing it on runs/NAME.json must end with, in every build.
#include <gtest/gtest.h>

#include "runtime/level/level_file.h"
#include "runtime/sim/replay.h"
#include "tests/support/generated_file.h"

namespace trackwright {
namespace {

TEST(Golden, EachRunEndsWithItsRecordedHash) {
    for (const std::string name : {"curves", "tiles", "maze"}) {
        const std::string stem = "tests/golden/runs/" + name;
        Replay replay = load_replay(source_path(stem + ".replay.json"));
        const World world = run_replay(compile_game(load_level(source_path(stem + ".json"))), replay).world;
        EXPECT_GT(world.pops, 100);
        seal(replay, world);
        EXPECT_TRUE(is_current(stem + ".replay.json", replay_text(replay)));
    }
}

}  // namespace
}  // namespace trackwright
