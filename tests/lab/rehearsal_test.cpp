#include "runtime/lab/playtest/rehearsal.h"

#include <gtest/gtest.h>

#include "runtime/base/dice.h"
#include "runtime/sim/snapshot.h"
#include "tests/lab/levels.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

/// A steady bot's whole game, stopped as that wave is about to be sent.
Rehearsal watching(const Level& level, int wave) {
    const auto game = compile_game(level);
    Rehearsal rehearsal(game);
    rehearsal.go_to(bot_cue(game, Skill::steady, {}, wave, false));
    return rehearsal;
}

void edit_to(Rehearsal& rehearsal, const Level& level) {
    Cue cue = rehearsal.cue();
    cue.timeline = cue.timeline.under(compile_game(level));
    rehearsal.go_to(std::move(cue));
}

std::uint64_t hash_from_the_start(const Level& level, const Replay& replay, int tick) {
    World world = new_world(compile_game(level), replay.setup);
    play_until(world, replay, tick);
    return state_hash(world);
}

TEST(Rehearsal, AnyScrubMatchesPlayingFromTheStart) {
    const Level level = small_level("deterrence");
    Rehearsal rehearsal = watching(level, 1);
    const Replay replay = rehearsal.whole_replay();
    std::uint64_t random = 1;
    for (int i = 0; i < 25; ++i) {
        const int tick = static_cast<int>(draw_share(random) * (replay.ticks - 10));
        rehearsal.seek(tick);
        rehearsal.step_by(3);
        rehearsal.step_by(-1);
        ASSERT_EQ(state_hash(rehearsal.player.world), hash_from_the_start(level, replay, tick + 2)) << tick;
    }
    EXPECT_EQ(rehearsal.whole_replay(), replay);
}

TEST(Rehearsal, AnyEditGoesOnFromTheSameMomentAsIfItHadAlwaysBeenSo) {
    const std::vector<void (*)(Level&)> edits{
        [](Level& level) { level.waves[2].groups[0].count += 2; },
        [](Level& level) { level.waves[0].groups[0].count += 1; },
        [](Level& level) { level.waves.push_back(level.waves[0]); },
        [](Level& level) { level.waves.resize(4); },
        [](Level& level) { level.rules.enemies[0].speed *= 0.9; },
        [](Level& level) { level.routes[0].nodes[1].at.x += 5; },
        [](Level& level) { level.name = "Renamed"; },
    };
    for (const char* rules : {"intercept", "deterrence"}) {
        Level level = small_level(rules);
        level.waves.resize(5);
        Rehearsal rehearsal = watching(level, 4);
        rehearsal.rush(100);
        const int tick = rehearsal.player.world.tick;
        for (const auto edit : edits) {
            edit(level);
            edit_to(rehearsal, level);
            EXPECT_EQ(rehearsal.player.world.tick, tick);
            EXPECT_EQ(state_hash(rehearsal.player.world), hash_from_the_start(level, rehearsal.player.replay, tick))
                << rules;
        }
    }
}

TEST(Rehearsal, ListsCommandsThatAnEditRefusesAndBringsThemBackOnUndo) {
    const Level level = short_level(6);
    Rehearsal rehearsal = watching(level, 6);
    const std::uint64_t hash = state_hash(rehearsal.player.world);
    Level poorer = level;
    poorer.rules.economy.money = 0;
    poorer.rules.economy.lives = 2;
    edit_to(rehearsal, poorer);
    EXPECT_EQ(rehearsal.player.world.outcome, Outcome::lost);
    ASSERT_EQ(rehearsal.timeline().refused().front().refusal, Refusal::too_dear);
    EXPECT_EQ(rehearsal.timeline().refused().back().refusal, Refusal::game_over);
    EXPECT_EQ(rehearsal.timeline().losses().back().lives_left, 0);
    edit_to(rehearsal, level);
    EXPECT_TRUE(rehearsal.timeline().refused().empty());
    EXPECT_EQ(state_hash(rehearsal.player.world), hash);
}

TEST(Rehearsal, ANewCommandTakesOverAndARestartForgetsAll) {
    const Level level = short_level(5);
    Rehearsal rehearsal = watching(level, 3);
    rehearsal.follow_player();
    EXPECT_TRUE(rehearsal.is_watching());
    ASSERT_EQ(give_command(rehearsal.player, {.verb = Verb::sell, .at = rehearsal.player.world.towers[0].spot}),
              Refusal::none);
    give_command(rehearsal.player, {.verb = Verb::send_wave});
    rehearsal.follow_player();
    EXPECT_FALSE(rehearsal.is_watching());
    EXPECT_FALSE(rehearsal.rush(1'000'000)) << "it stops when the next wave waits to be sent";
    const Replay replay = rehearsal.whole_replay();
    EXPECT_EQ(replay.state_hash, state_hash_text(rehearsal.player.world));
    EXPECT_EQ(state_hash_text(run_replay(compile_game(level), replay).world), replay.state_hash);
    restart(rehearsal.player);
    rehearsal.follow_player();
    EXPECT_EQ(rehearsal.timeline().end_tick(), 0);
    EXPECT_TRUE(rehearsal.log().waves.empty());
}

TEST(Rehearsal, KeepsWhatWasBuiltWhilePausedThroughAnEdit) {
    Level level = short_level(2);
    Rehearsal rehearsal(compile_game(level));
    give_command(rehearsal.player, {.verb = Verb::build, .tower = "gun", .at = {300, 180}});
    rehearsal.follow_player();
    level.rules.towers[0].cost = 60;
    edit_to(rehearsal, level);
    EXPECT_EQ(rehearsal.player.world.money, level.rules.economy.money - 60);
}

TEST(Rehearsal, StartsAtAWaveWithABotsDefence) {
    Level level = short_level(6);
    const auto game = compile_game(level);
    Rehearsal rehearsal(game);
    rehearsal.go_to(bot_cue(game, Skill::expert, {}, 5, true));
    EXPECT_EQ(rehearsal.player.world.wave, 4);
    EXPECT_GT(rehearsal.player.world.towers.size(), 2U);
    EXPECT_FALSE(rehearsal.is_watching());
    EXPECT_EQ(rehearsal.player.commands_played, rehearsal.player.replay.commands.size());
    level.waves[1].groups[0] = {.enemy = "tank", .count = 100, .hp_factor = 100};
    EXPECT_TRUE(
        refuses([&] { (void)bot_cue(compile_game(level), Skill::steady, {}, 5, true); }, "no further than wave 2"));
}

TEST(Rehearsal, StartsAtAWaveWithFreeMoney) {
    Rehearsal rehearsal(compile_game(short_level(6)), {.first_wave = 5, .sandbox = true});
    for (const double x : {220, 260, 300, 340}) {
        EXPECT_EQ(give_command(rehearsal.player, {.verb = Verb::build, .tower = "tesla", .at = {x, 140}}),
                  Refusal::none);
    }
    give_command(rehearsal.player, {.verb = Verb::send_wave});
    rehearsal.follow_player();
    rehearsal.play_for(0.1);
    EXPECT_EQ(rehearsal.timeline().waves().at(0).number, 5);
    EXPECT_EQ(rehearsal.timeline().end_tick(), 6);
}

}  // namespace
}  // namespace trackwright
