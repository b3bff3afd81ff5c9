#include <gtest/gtest.h>

#include <numeric>

#include "runtime/base/files.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/lab/charts/overlays.h"
#include "runtime/lab/charts/plot.h"
#include "runtime/lab/report/balance_json.h"
#include "runtime/lab/report/report.h"
#include "runtime/lab/tune.h"
#include "runtime/level/level_file.h"
#include "runtime/sim/queries.h"
#include "tests/lab/levels.h"
#include "tests/support/places.h"
#include "tests/support/program.h"

namespace trackwright {
namespace {

using testing::IsNotSubstring;
using testing::IsSubstring;

Balance balanced(const Level& level, int runs = 18, BalanceOptions options = {}, int threads = 0) {
    Balance balance = new_balance(compile_game(level), std::move(options));
    play_more(balance, runs, {threads});
    return balance;
}

std::vector<int> waves_found(const Level& level, FindingKind kind) {
    std::vector<int> waves;
    for (const Finding& finding : findings_of(balanced(level))) {
        if (finding.kind == kind) waves.push_back(finding.wave);
    }
    return waves;
}

TEST(Balance, WilsonIntervalsMatchTheTextbook) {
    EXPECT_NEAR(rate_of(8, 10).low, 0.4902, 1e-4);
    EXPECT_NEAR(rate_of(8, 10).high, 0.9433, 1e-4);
    EXPECT_EQ(rate_of(0, 20).low, 0);
    EXPECT_NEAR(rate_of(0, 20).high, 0.1611, 1e-4);
}

TEST(Balance, IsTheSameForAnyThreadsAndAnySteps) {
    const Balance alone = balanced(short_level(6), 20, {}, 1);
    Balance shared = balanced(short_level(6), 7, {}, 5);
    play_more(shared, 13, {3});
    EXPECT_EQ(shared.skills, alone.skills);
    EXPECT_EQ(shared.heat.deaths, alone.heat.deaths);
    EXPECT_EQ(balance_json(shared), balance_json(alone));
}

TEST(Balance, SplitsAcrossJobsByFirstSeed) {
    const Level level = short_level(7);
    const Balance whole = balanced(level, 17);
    const Balance first = balanced(level, 7);
    const Balance rest = balanced(level, 10, {.first_seed = 8});
    for (std::size_t i = 0; i < all_skills.size(); ++i) {
        EXPECT_EQ(first.skills[i].games + rest.skills[i].games, whole.skills[i].games);
        EXPECT_EQ(first.skills[i].wins + rest.skills[i].wins, whole.skills[i].wins);
        EXPECT_EQ(first.skills[i].waves[2].spare_money + rest.skills[i].waves[2].spare_money,
                  whole.skills[i].waves[2].spare_money);
    }
}

TEST(Balance, EveryGameIsWonOrEndedByOneWave) {
    for (const char* rules : {"intercept", "deterrence"}) {
        for (const SkillTally& tally : balanced(small_level(rules)).skills) {
            int ended = 0;
            for (const WaveTally& wave : tally.waves) ended += wave.fatal;
            EXPECT_EQ(ended + tally.wins, tally.games) << rules;
            EXPECT_EQ(tally.waves.back().survived, tally.wins) << rules;
        }
    }
}

TEST(Balance, APointOfTheCurveNamesAGameThatPlaysAgain) {
    const Balance balance = balanced(short_level(4));
    const WaveTally& wave = balance.skills[1].waves[3];
    const BotRun run = play_game(balance.game, balance.orders(Skill::steady, wave.typical_seed()));
    const WaveTally::Sample sample{wave.typical_seed(), difficulty_of(run.log.waves[3])};
    EXPECT_EQ(std::ranges::count(wave.samples, sample), 1);
}

TEST(Balance, GivesUpWhenCancelled) {
    const std::atomic<bool> cancelled = true;
    Balance balance = new_balance(compile_game(small_level()));
    play_more(balance, max_runs, {.cancellation = {&cancelled}});
    EXPECT_EQ(balance.runs, 0);
}

TEST(Findings, NameASpike) {
    Level level = short_level(4);
    EXPECT_EQ(waves_found(level, FindingKind::spike), std::vector<int>{});
    level.waves[2].groups[0].hp_factor = 20;
    EXPECT_EQ(waves_found(level, FindingKind::spike), std::vector{3});
}

TEST(Findings, NameATrivialStretch) {
    Level level = short_level(6);
    EXPECT_EQ(waves_found(level, FindingKind::trivial), std::vector<int>{});
    for (const int wave : {2, 3, 4}) level.waves[wave] = {{{.enemy = "grunt", .hp_factor = 0.01}}};
    EXPECT_EQ(waves_found(level, FindingKind::trivial), std::vector{3});
}

TEST(Findings, NameAWaveThatNoAllowedTowerCanHurt) {
    Level level = short_level(3);
    level.rules.modifiers = {{.name = "hidden", .camouflaged = true}};
    level.waves[1].groups[0].modifiers = {"hidden"};
    EXPECT_EQ(waves_found(level, FindingKind::unhurtable), std::vector{2});
    level.rules.towers[2].paths[0].tiers[3].detects = true;
    EXPECT_EQ(waves_found(level, FindingKind::unhurtable), std::vector<int>{});
    level.rules.allowed.towers = {"gun"};
    EXPECT_EQ(waves_found(level, FindingKind::unhurtable), std::vector{2});
}

TEST(Findings, NameADominantAndAUselessTower) {
    Level level = short_level(4);
    level.rules.towers[2].attack.damage *= 3;
    level.rules.towers[2].cost = 40;
    level.rules.towers[1].attack.damage = 0.01;
    level.rules.towers[1].attack.effects.clear();
    const std::string json = balance_json(balanced(level));
    EXPECT_PRED_FORMAT2(IsSubstring, R"(tesla\" dominates)", json);
    EXPECT_PRED_FORMAT2(IsSubstring, R"(cannon\" is hardly worth)", json);
}

TEST(Report, KeepsUsersTextAsTextAndNeedsNoOtherFile) {
    Level level = short_level(2);
    level.name = "Fish & <b>chips</b>";
    level.rules.towers[2].name = "\"<i>tesla";
    const std::string page = balance_report(balanced(level), "picture");
    EXPECT_PRED_FORMAT2(IsSubstring, "Fish &amp; &lt;b&gt;chips", page);
    EXPECT_PRED_FORMAT2(IsSubstring, "&quot;&lt;i&gt;tesla", page);
    EXPECT_PRED_FORMAT2(IsSubstring, "data:image/jpeg;base64,cGljdHVyZQ==", page);
    for (const char* word : {"<b>", "<i>", "<script", "http:", "https:", "nan"})
        EXPECT_PRED_FORMAT2(IsNotSubstring, word, page);
}

TEST(Charts, APlotsPointsCanBePickedAgain) {
    const Plot plot{Scale::amount, 7, {{.values = {3.0, std::nullopt, 130.0}}}};
    const PlotFrame frame = plot_frame(plot, {{10, 20}, {600, 200}}, 1.5);
    EXPECT_EQ(frame.top, 200);
    EXPECT_EQ(frame.wave_at(frame.point(4, 50).x), 4U);
    EXPECT_NEAR(frame.value_at(frame.point(4, 50).y), 50, 1e-9);
    EXPECT_EQ(frame.wave_at(1e6), 6U);
}

TEST(Charts, CoverAgreesWithExactGeometry) {
    const World world = new_world(compile_game(small_level()));
    const Track& track = *walking_tracks(world)[0];
    const std::vector<SpotCover> cover = route_cover(world, 0);
    ASSERT_EQ(cover.size(), world.game->cells.buildable_count());
    for (const SpotCover& place : cover)
        EXPECT_NEAR(place.share, length_within(track, place.spot, 100) / track.length, 0.012);
}

TEST(Charts, HeatAccountsForEveryPopAndLife) {
    Level level = short_level(3);
    level.waves[2].groups[1].hp_factor = 100;
    const BotRun run = bot_game(level, Skill::steady);
    const auto total = [](const std::vector<float>& sums) { return std::accumulate(sums.begin(), sums.end(), 0.0); };
    EXPECT_EQ(total(run.log.heat.deaths), run.world.pops);
    EXPECT_EQ(total(run.log.heat.lives_lost), 6);
    DrawList list;
    const Stage stage{{{{}, level.art.size()}}};
    draw_heat(list, *run.world.game, run.log.heat, stage);
    draw_tower_figures(list, run.world, stage, run.world.towers[0].at);
    EXPECT_PRED_FORMAT2(IsSubstring, "6 lives lost", list.bytes);
    EXPECT_PRED_FORMAT2(IsSubstring, " per coin", list.bytes);
}

TEST(Tune, MeetsACurveOnFreshSeedsAndTouchesOnlyCountsAndSpacing) {
    const Level level = short_level(6);
    TuneOptions options{.target = curve_through(std::vector{0.12, 0.45, 0.2}, 6), .runs = 16};
    options.target[1].reset();
    const Tuning tuning = tune(compile_game(level), options, {2});
    EXPECT_LT(curve_error(tuning.after, options.target), 0.05);
    EXPECT_LT(curve_error(tuning.after, options.target), curve_error(tuning.before, options.target));
    EXPECT_EQ(tuning.waves[1], level.waves[1]);
    std::vector<Wave> restored = tuning.waves;
    for (std::size_t wave = 0; wave < restored.size(); ++wave) {
        for (std::size_t i = 0; i < restored[wave].groups.size(); ++i) {
            restored[wave].groups[i].count = level.waves[wave].groups[i].count;
            restored[wave].groups[i].spacing_s = level.waves[wave].groups[i].spacing_s;
        }
    }
    EXPECT_EQ(restored, level.waves);
    EXPECT_EQ(tune(compile_game(level), options, {1}).waves, tuning.waves);
}

TEST(Tune, RaisesHitPointsWhereNoCrowdIsHardEnough) {
    Level level = short_level(3);
    level.rules.economy.money = 1500;
    const TuneOptions options{.target = {0.4, 0.4, 0.4}, .runs = 8};
    const Tuning tuning = tune(compile_game(level), options);
    EXPECT_LT(curve_error(tuning.after, options.target), 0.1);
    ASSERT_FALSE(tuning.toughened.empty());
    EXPECT_GT(tuning.waves[tuning.toughened[0] - 1].groups[0].hp_factor, 1);
    EXPECT_PRED_FORMAT2(IsSubstring, "more hit points in wave", tuning_summary(tuning, options.target));
}

TEST(Tune, WritesOutFormulaWavesAndOwnsUpToATargetOutOfReach) {
    Level level = small_level("endless");
    level.rules.schedule.wave_count = 2;
    level.rules.economy.money = 5000;
    level.rules.enemies[0].hp = 0.01;
    level.rules.enemies[0].speed = 5;
    const TuneOptions options{.target = {0.95, 0.95}, .runs = 2};
    const Tuning tuning = tune(compile_game(level), options);
    EXPECT_PRED_FORMAT2(IsSubstring, "off: waves 1, 2", tuning_summary(tuning, options.target));
}

class LabCommands : public testing::Test {
protected:
    void SetUp() override { save_level(short_level(4), level); }

    ScratchFolder folder;
    const std::string level = folder / "level.json";
};

TEST_F(LabCommands, SimulateSavesARunThatPlaysAgain) {
    const std::string replay = folder / "run.json";
    const ProgramResult played =
        run_trackwright({"simulate", level, "--skill", "steady", "--seed", "4", "--save-replay", replay, "--json"});
    for (const char* key : {"\"outcome\": \"won\"", "ticks", "pops", "lives", "hit_rate", "state_hash"})
        EXPECT_PRED_FORMAT2(IsSubstring, key, played.out);
    EXPECT_EQ(run_trackwright({"simulate", level, "--replay", replay, "--json"}).out, played.out);
    EXPECT_EQ(run_trackwright({"simulate", level, "--save-replay", level}).exit_code, 2);
}

TEST_F(LabCommands, CheckSaysWhenAnEditVoidsTheProof) {
    ASSERT_EQ(run_trackwright({"simulate", level, "--keep-proof"}).exit_code, 0);
    EXPECT_EQ(run_trackwright({"check", level}).exit_code, 0);
    Level edited = load_level(level);
    for (SpawnGroup& group : edited.waves[2].groups) group.count = 50, group.hp_factor = 100;
    save_level(edited, level);
    const ProgramResult checked = run_trackwright({"check", level});
    EXPECT_EQ(checked.exit_code, 1);
    EXPECT_PRED_FORMAT2(IsSubstring, "voided", checked.out);
    EXPECT_EQ(run_trackwright({"simulate", level, "--keep-proof"}).exit_code, 1);
    EXPECT_EQ(load_level(level), edited);
    EXPECT_EQ(run_trackwright({"balance", level, "--runs", "6", "--min-win-rate", "0.5"}).exit_code, 1);
}

TEST_F(LabCommands, BalancePrintsResultsApartFromProgress) {
    const std::string report = folder / "report.html";
    const ProgramResult result =
        run_trackwright({"balance", level, "--runs", "9", "--json", "--report", report, "--min-win-rate", "1"});
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_EQ(result.out, balance_json(balanced(load_level(level), 9)));
    EXPECT_PRED_FORMAT2(IsSubstring, "100%", result.err);
    EXPECT_PRED_FORMAT2(IsSubstring, "<svg", read_file(report));
    for (const char* bad :
         {"--runs=0", "--min-win-rate=60", "--skill=best", "--difficulty=none", "--first-seed=2147483647"}) {
        EXPECT_EQ(run_trackwright({"balance", level, bad}).exit_code, 2) << bad;
    }
    EXPECT_EQ(run_trackwright({"balance", level, "--report", level}).exit_code, 2);
    // The expert gets no game here.
    EXPECT_EQ(run_trackwright({"balance", level, "--runs", "2", "--min-win-rate", "1"}).exit_code, 0);
}

TEST_F(LabCommands, TuneReplacesNothingUnasked) {
    const std::string before = read_file(level);
    std::vector<std::string> words{"tune", level, "--curve", "10%, 45%", "--runs", "4"};
    EXPECT_EQ(run_trackwright(words).exit_code, 0);
    words.insert(words.end(), {"-o", level});
    EXPECT_EQ(run_trackwright(words).exit_code, 2);
    EXPECT_EQ(read_file(level), before);
    words.emplace_back("--force");
    EXPECT_EQ(run_trackwright(words).exit_code, 0);
    EXPECT_NE(read_file(level), before);
    for (const char* bad : {"10,x", "10,140", "0.2,0.6", "1,2,3,4,5"})
        EXPECT_EQ(run_trackwright({"tune", level, "--curve", bad}).exit_code, 2) << bad;
}

}  // namespace
}  // namespace trackwright
