#include <cstdlib>
#include <thread>

#include "runtime/base/files.h"
#include "runtime/level/level_file.h"
#include "runtime/play/arcade_files.h"
#include "runtime/play/campaign.h"
#include "tests/player/seat.h"
#include "tests/support/places.h"
#include "tests/support/refusal.h"
#include "tests/support/small_level.h"

namespace trackwright {
namespace {

/// One enemy, which leaks: with more than one life, that is a win.
Level short_level(int lives) {
    Level level = small_level();
    level.rules.economy.lives = lives;
    level.rules.enemies[0].speed = 1000;
    level.waves = {{{{.enemy = "grunt"}}}};
    return level;
}

class ArcadeTest : public testing::Test {
protected:
    void SetUp() override {
        setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
        save_level(short_level(5), folder / "levels/one.json");
        save_level(short_level(6), folder / "levels/two.json");
        save_campaign({"Tour", "", {{"Ford", folder / "levels/one.json"}, {"Gate", folder / "levels/two.json"}}},
                      folder / "tour.json");
    }
    void TearDown() override { unsetenv("XDG_DATA_HOME"); }

    static DrawList drawn(const Arcade& arcade) {
        DrawList list;
        draw_arcade(list, arcade, desk_viewport);
        return list;
    }
    static void give(Arcade& arcade, const PlayerInput& input, double elapsed_s = 0) {
        keep_news(arcade, update_arcade(arcade, input, desk_viewport, elapsed_s));
    }
    static void press(Arcade& arcade, std::string_view label) {
        ASSERT_TRUE(shows(drawn(arcade), label));
        give(arcade, {place_of(drawn(arcade), label), true});
    }
    static void play_wave(Arcade& arcade) {
        give(arcade, {.keys = " "});
        for (int frame = 0; frame < 16; ++frame) give(arcade, {}, 0.25);
    }
    std::filesystem::path records_path() const { return folder / "trackwright/records.jsonl"; }
    std::vector<RunRecord> stored() const { return parse_records(read_file(records_path())); }

    ScratchFolder folder;
};

TEST_F(ArcadeTest, EachRunIsRecordedOnceAndShownByDifficulty) {
    Arcade arcade = load_arcade(folder / "levels/one.json");
    play_wave(arcade);
    EXPECT_TRUE(shows(drawn(arcade), "Victory"));
    give(arcade, {.keys = "rd"});
    play_wave(arcade);
    ASSERT_EQ(stored().size(), 2U);
    EXPECT_EQ(stored()[0].difficulty, "normal");
    EXPECT_EQ(stored()[1].difficulty, "hard");
    EXPECT_TRUE(stored()[0].won);

    Arcade later = load_arcade(folder / "levels/one.json");
    give(later, {.keys = "h"});
    EXPECT_TRUE(shows(drawn(later), "Won, 1 wave"));
    EXPECT_EQ(later.player.venue.scores.size(), 1U);
    EXPECT_TRUE(load_arcade(folder / "levels/two.json").player.venue.scores.empty());
}

TEST_F(ArcadeTest, ALossAndARunLeftHalfwayAreRecorded) {
    Level level = short_level(2);
    level.waves.resize(3, level.waves[0]);
    save_level(level, folder / "long.json");
    Arcade arcade = load_arcade(folder / "long.json");
    play_wave(arcade);
    give(arcade, {.keys = "r"});
    play_wave(arcade);
    play_wave(arcade);
    EXPECT_TRUE(shows(drawn(arcade), "Defeat"));
    keep_news(arcade, leave_run(arcade));
    ASSERT_EQ(stored().size(), 2U);
    EXPECT_EQ(stored()[0].lives, 1);
    EXPECT_EQ(stored()[1].lives, 0);
    EXPECT_FALSE(stored()[0].won || stored()[1].won);
}

TEST_F(ArcadeTest, WinningOpensTheNextLevelEvenAfterAnUpdate) {
    Arcade arcade = load_arcade(folder / "tour.json");
    press(arcade, "2. Gate");
    EXPECT_TRUE(arcade.in_menu);
    press(arcade, "1. Ford");
    play_wave(arcade);
    press(arcade, "Next level");
    EXPECT_EQ(arcade.player.world.lives, 6);

    save_level(short_level(9), folder / "levels/one.json");
    Arcade later = load_arcade(folder / "tour.json");
    press(later, "2. Gate");
    play_wave(later);
    EXPECT_TRUE(shows(drawn(later), "The campaign is complete"));
    press(later, "Levels");
    EXPECT_TRUE(shows(drawn(later), "Best "));
}

TEST_F(ArcadeTest, DamageCostsOnlyItsOwnLine) {
    const std::string good = record_line({.level = "two\nlines \"é\"", .edition = "1", .score = 5});
    const std::string old =
        good + "{\"format\": \"trackwright-run\", \"version\": 99}\n\xff\x01\n" + good.substr(0, 40);
    write_file(records_path(), old);
    Arcade arcade = load_arcade(folder / "levels/one.json");
    play_wave(arcade);
    ASSERT_EQ(stored().size(), 2U);
    EXPECT_EQ(stored()[0].level, "two\nlines \"é\"");
    EXPECT_TRUE(read_file(records_path()).starts_with(old));
}

TEST_F(ArcadeTest, TwoPlayersAtOnceLoseNothing) {
    const auto play = [](Arcade arcade) {
        for (int run = 0; run < 200; ++run) keep_news(arcade, {RunRecord{.edition = "1"}});
    };
    std::thread other(play, load_arcade(folder / "tour.json"));
    play(load_arcade(folder / "tour.json"));
    other.join();
    EXPECT_EQ(stored().size(), 400U);
}

TEST_F(ArcadeTest, AStoreThatCannotBeWrittenIsReportedAndPlayGoesOn) {
    std::filesystem::create_directories(records_path());
    Arcade arcade = load_arcade(folder / "levels/one.json");
    play_wave(arcade);
    EXPECT_NE(arcade.player.notice.text.find("cannot write it"), std::string::npos);
    EXPECT_EQ(arcade.player.venue.scores.size(), 1U);
}

TEST_F(ArcadeTest, ASavedReplayPlaysBack) {
    Arcade arcade = load_arcade(folder / "levels/one.json");
    play_wave(arcade);
    press(arcade, "Save replay");
    const Replay replay = load_replay(*std::filesystem::directory_iterator(folder / "trackwright/replays"));
    EXPECT_EQ(run_replay(arcade.levels[0].game, replay).world.outcome, Outcome::won);
}

TEST_F(ArcadeTest, ACampaignFileIsRelativeAndItsFaultsAreNamed) {
    EXPECT_NE(read_file(folder / "tour.json").find("\"levels/one.json\""), std::string::npos);
    EXPECT_FALSE(is_campaign_file(folder / "levels/one.json"));
    std::filesystem::remove(folder / "levels/two.json");
    EXPECT_TRUE(refuses([&] { return load_arcade(folder / "tour.json"); }, "two.json: no such file"));
    save_campaign({"Empty"}, folder / "tour.json");
    EXPECT_TRUE(refuses([&] { return load_arcade(folder / "tour.json"); }, "at least one level"));
}

TEST(Edition, FollowsPlayAndNotLooks) {
    Level level = small_level();
    const std::string first = edition_of(level);
    level.name = "Renamed";
    level.art.path = "/elsewhere/art.png";
    level.rules.enemies[0].look.colour = "#123456";
    EXPECT_EQ(edition_of(level), first);
    ++level.waves[0].groups[0].count;
    EXPECT_NE(edition_of(level), first);
}

}  // namespace
}  // namespace trackwright
