#include <gtest/gtest.h>

#include "runtime/fields/walk.h"
#include "runtime/lab/balance/balance.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/level_file.h"
#include "runtime/rules/rule_file.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/snapshot.h"
#include "tests/lab/levels.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

std::ptrdiff_t count_of(const World& world, const std::string& name) {
    return std::ranges::count(world.towers, *index_named(world.rules().towers, name), &Tower::type);
}

/// One life, a good cheap tower and a poor dear one. Wave 3 brings an "odd" enemy, which tests make proof against the
/// first.
Level puzzle() {
    Level level = small_level();
    level.rules = {
        .economy = {.money = 200, .lives = 1, .wave_bonus = 60},
        .damage_types = {{"sharp"}},
        .modifiers = {{.name = "hidden", .camouflaged = true}},
        .enemies = {{.name = "plain", .hp = 20}, {.name = "odd", .hp = 20}},
        .towers = {{.name = "cheap",
                    .cost = 40,
                    .attack = {.damage = 10, .damage_type = "sharp", .reload_s = 0.3, .hits_air = false}},
                   {.name = "answer",
                    .cost = 120,
                    .attack = {.delivery = Delivery::hitscan, .range = 140, .damage = 20, .detects = true}}}};
    level.waves.assign(3, {{{.enemy = "plain", .count = 30, .spacing_s = 0.4}}});
    level.waves[2].groups.push_back({.enemy = "odd", .count = 3, .spacing_s = 2});
    return level;
}

void expect_answered(const Level& level) {
    for (const Skill skill : {Skill::steady, Skill::expert}) {
        const BotRun run = bot_game(level, skill);
        EXPECT_TRUE(run.won()) << skill_name(skill);
        EXPECT_GT(count_of(run.world, "answer"), 0) << skill_name(skill);
    }
}

TEST(Bots, PassOverAPoorTowerThatNothingCallsFor) { EXPECT_EQ(count_of(bot_game(puzzle()).world, "answer"), 0); }

TEST(Bots, AnswerImmunity) {
    Level level = puzzle();
    level.rules.enemies[1].immune_to = {"sharp"};
    expect_answered(level);
}

TEST(Bots, AnswerImmunityHiddenInAChild) {
    Level level = puzzle();
    level.rules.enemies.push_back({.name = "core", .hp = 10, .immune_to = {"sharp"}});
    level.rules.enemies[1].children = {"core"};
    expect_answered(level);
}

TEST(Bots, AnswerCamouflage) {
    Level level = puzzle();
    level.waves[2].groups[1].modifiers = {"hidden"};
    expect_answered(level);
}

TEST(Bots, AnswerFliers) {
    Level level = puzzle();
    level.rules.enemies[1].flies = true;
    expect_answered(level);
}

TEST(Bots, AnswerShields) {
    Level level = puzzle();
    level.rules.enemies[1].shield = 10;
    expect_answered(level);
}

TEST(Bots, BuyAUselessTierToReachTheOneThatDetects) {
    Level level = puzzle();
    level.waves[2].groups[1].modifiers = {"hidden"};
    level.rules.towers.pop_back();
    level.rules.towers[0].paths = {{.tiers = {{.cost = 20}, {.cost = 20, .detects = true}}}};
    EXPECT_TRUE(bot_game(level, Skill::steady).won());
}

TEST(Bots, InvestOnlyWhenThereIsTimeToEarnItBack) {
    Level level = puzzle();
    level.rules.towers[1] = {.name = "farm", .cost = 100, .income = 30, .attack = {.delivery = Delivery::none}};
    EXPECT_EQ(count_of(bot_game(level).world, "farm"), 0);
    level.waves.assign(20, {{{.enemy = "plain", .count = 3}}});
    EXPECT_GT(count_of(bot_game(level).world, "farm"), 0);
}

TEST(Bots, LayTrapsThatAreWorthIt) {
    Level level = puzzle();
    level.rules.effects = {{.name = "stuck", .duration_s = 4, .speed_factor = 0.2}};
    level.rules.towers[1] = {
        .name = "tar",
        .cost = 10,
        .on_road = true,
        .attack = {.delivery = Delivery::pulse, .range = 25, .damage = 0, .reload_s = 0.2, .effects = {"stuck"}}};
    EXPECT_GT(count_of(bot_game(level).world, "tar"), 0);
}

TEST(Bots, LengthenAMazeAndNeverSealIt) {
    Level level = short_level(6);
    level.ground.maze = true;
    level.rules.towers[0].cost = 8;
    const double open_length = walking_tracks(new_world(compile_game(level)))[0]->length;
    constexpr int games = 4;
    double mean_length = 0;
    for (int seed = 1; seed <= games; ++seed) {
        const BotRun run = bot_game(level, Skill::expert, seed);
        EXPECT_TRUE(run.won());
        mean_length += walking_tracks(run.world)[0]->length / games;
    }
    EXPECT_GT(mean_length, 1.3 * open_length);
}

TEST(Bots, KnowNoNames) {
    Level level = short_level(5);
    const std::string hash = bot_game(level).replay.state_hash;
    for (const char* kind : {"tower", "enemy", "effect"}) {
        for (const std::string& name : names_in(&level, kind))
            rename_in(&level, kind, name, std::string(name.rbegin(), name.rend()));
    }
    EXPECT_EQ(bot_game(level).replay.state_hash, hash);
}

TEST(Bots, KeepToTheAllowedTowersAndThePads) {
    Level level = short_level(3);
    level.rules.allowed.towers = {"tesla"};
    level.ground.placement = Placement::pads;
    level.ground.pads = {{300, 140}, {400, 220}};
    const World world = bot_game(level).world;
    EXPECT_EQ(count_of(world, "tesla"), 2);
    EXPECT_EQ(world.towers.size(), 2U);
}

TEST(Bots, PlayEveryRuleSetByCommandsThatReplayExactly) {
    for (const std::string& rules : built_in_rule_names()) {
        const auto game = compile_game(small_level(rules));
        for (const Skill skill : all_skills) {
            const BotOrders orders{skill, {.seed = 7}, 6};
            const BotRun run = play_game(game, orders);
            const ReplayResult again = run_replay(game, run.replay);
            EXPECT_TRUE(again.refused.empty()) << rules;
            EXPECT_EQ(state_hash_text(again.world), run.replay.state_hash) << rules;
            EXPECT_EQ(play_game(game, orders).replay, run.replay) << rules;
            EXPECT_TRUE(run.won() || skill != Skill::expert) << rules;
        }
    }
}

TEST(Bots, DifferBySeed) {
    EXPECT_NE(bot_game(short_level(3), Skill::steady, 1).replay.commands,
              bot_game(short_level(3), Skill::steady, 2).replay.commands);
}

TEST(Bots, StopAtTheGoalOfAnEndlessLevel) {
    Level level = small_level("endless");
    level.rules.schedule.endless = true;
    level.rules.schedule.wave_count = 3;
    const BotRun run = bot_game(level);
    EXPECT_TRUE(run.won());
    EXPECT_EQ(run.world.outcome, Outcome::playing);
    EXPECT_EQ(proof_fault(run.world.game, run.replay), "");
}

TEST(Bots, SkillTellsOnLongAndShortRoads) {
    Level straight = small_level();
    const std::vector<Vec2> corners{{0, 100}, {400, 100}, {400, 420}, {800, 420}};
    straight.routes[0].nodes = nodes_through(corners, 20, NodeKind::corner);
    for (const Level& level : {small_level(), straight}) {
        Balance balance = new_balance(compile_game(level));
        play_more(balance, 45);
        const std::vector<SkillTally>& skills = balance.skills;
        EXPECT_LE(skills[0].wins, skills[1].wins);
        EXPECT_LE(skills[1].wins, skills[2].wins);
        EXPECT_GE(skills[2].win_rate().share - skills[0].win_rate().share, 0.3);
    }
}

TEST(Bots, SearchingSavesLives) {
    Level level = small_level();
    level.rules.growth.hp_factor = 1.31;
    const auto game = compile_game(level);
    std::int64_t gained = 0;
    for (int seed = 1; seed <= 8; ++seed) {
        const BotOrders orders{Skill::expert, {.seed = seed}};
        BotRun plain = new_bot_run(game, orders);
        while (!plain.is_over()) play_wave(plain);
        const BotRun searched = play_game(game, orders);
        EXPECT_NE(searched.world.outcome, Outcome::playing);
        gained += searched.world.lives - plain.world.lives;
    }
    EXPECT_GT(gained, 0);
}

TEST(Bots, AMisspeltSkillIsNamed) {
    EXPECT_TRUE(refuses([] { (void)skill_named("exprt"); }, "expert"));
}

Level proven_level() {
    Level level = short_level(4);
    level.proof = bot_game(level).replay;
    return level;
}

std::string proof_message(const Level& level) {
    const std::vector<Problem> problems = proof_problems(level);
    return problems.empty() ? "" : problems[0].message;
}

TEST(Proof, SurvivesSavingRenamingAndAnEasierWave) {
    Level level = proven_level();
    EXPECT_EQ(parse_level(level_text(level, "/"), "/"), level);
    for (const std::string& name : names_in(&level, "tower")) rename_in(&level, "tower", name, name + " II");
    --level.waves[3].groups[1].count;
    EXPECT_EQ(proof_message(level), "");
}

TEST(Proof, IsVoidedByEditsThatStopItWinning) {
    const auto after = [](auto edit) {
        Level level = proven_level();
        edit(level);
        EXPECT_FALSE(has_error(level_problems(level))) << "a void proof must not stop play";
        return proof_message(level);
    };
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "lost in wave 4", after([](Level& level) {
                            level.waves[3].groups[1].count = 200, level.waves[3].groups[1].hp_factor = 50;
                        }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "never sends wave 5",
                        after([](Level& level) { level.waves.push_back(level.waves[0]); }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "no such tower",
                        after([](Level& level) { level.rules.towers = {{.name = "new"}}; }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "free money",
                        after([](Level& level) { level.proof->setup.sandbox = true; }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "skips", after([](Level& level) { level.proof->setup.first_wave = 4; }));
}

}  // namespace
}  // namespace trackwright
