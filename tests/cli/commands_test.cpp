// The program as a user runs it, from a picture to a played level.
#include <gtest/gtest.h>

#include "runtime/fields/json.h"
#include "runtime/level/level_file.h"
#include "tests/cli/endings.h"
#include "tests/support/places.h"
#include "tests/support/small_level.h"

namespace trackwright {
namespace {

class Commands : public testing::Test {
protected:
    void SetUp() override {
        Level source = small_level();
        for (Node& node : source.routes[0].nodes) node.width_px = 40;
        save_level(source, folder / "source.json");
        ASSERT_EQ(run_trackwright({"paint", folder / "source.json", "-o", art}).exit_code, 0);
        ASSERT_TRUE(ends_with_code(run_trackwright({"trace", art, "-o", level}), 0, ""));
    }

    ScratchFolder folder;
    std::string art = folder / "mes cartes/forêt.png";
    std::string level = folder / "levels/level.json";
};

TEST(Program, GivesHelpAndItsVersion) {
    EXPECT_TRUE(ends_with_code(run_trackwright({"--help"}), 0, "simulate"));
    EXPECT_TRUE(ends_with_code(run_trackwright({"--version"}), 0, "trackwright 0."));
    EXPECT_TRUE(ends_with_code(run_trackwright({"check"}), 2, "LEVEL"));
    EXPECT_TRUE(ends_with_code(run_trackwright({"check", "a.json", "--jsn"}), 2, "--jsn"));
}

TEST_F(Commands, ATracedLevelPassesItsCheckAndPlaysTheSameForOneSeed) {
    EXPECT_TRUE(ends_with_code(run_trackwright({"check", level}), 0, "no problems"));
    const auto play = [&](const char* seed) {
        return parse_json(run_trackwright({"simulate", level, "--seed", seed, "--json"}).out);
    };
    const Json first = play("7");
    EXPECT_GT(first.at("pops"), 0);
    EXPECT_EQ(first, play("7"));
    EXPECT_NE(first.at("state_hash"), play("8").at("state_hash"));
}

TEST_F(Commands, CheckSaysWhereARouteLeavesItsRoad) {
    Level moved = load_level(level);
    for (Node& node : moved.routes[0].nodes) node.at.y += node.at.y < 180 ? 70 : 0;
    save_level(moved, level);
    const ProgramResult result = run_trackwright({"check", level, "--json"});
    ASSERT_TRUE(ends_with_code(result, 1, "leaves the painted road"));
    EXPECT_NEAR(parse_json(result.out)["problems"][0]["at"][1].get<double>(), 170, 15);
}

TEST_F(Commands, ALevelWithoutItsArtPlaysButFailsItsCheck) {
    std::filesystem::remove(art);
    EXPECT_EQ(run_trackwright({"simulate", level}).exit_code, 0);
    EXPECT_TRUE(ends_with_code(run_trackwright({"check", level}), 1, "forêt.png is missing"));
}

}  // namespace
}  // namespace trackwright
