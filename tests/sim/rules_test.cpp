// Rule files, the design of the built-in waves, and levels that ask for too much.
#include "runtime/rules/rule_file.h"
#include "tests/sim/test_levels.h"
#include "tests/support/generated_file.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

class BuiltIn : public testing::TestWithParam<std::string> {
protected:
    Level level = small_level(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Rules, BuiltIn, testing::ValuesIn(built_in_rule_names()),
                         [](const auto& test) { return test.param; });

TEST_P(BuiltIn, SurviveSavingAndLoading) { EXPECT_EQ(parse_rules(rules_text(level.rules)), level.rules); }

TEST_P(BuiltIn, DefineEveryWaveTo120AndNoneIsAbsurdlyLong) {
    for (const WaveTotals& wave : wave_totals(level, 120)) {
        EXPECT_GE(wave.enemies, 1);
        EXPECT_LE(wave.enemies, 500);
        EXPECT_LE(wave.duration_s, 90);
    }
}

TEST_P(BuiltIn, GetHarderFromEachFiveWavesToTheNext) {
    std::vector<double> hp(24);
    const std::vector<WaveTotals> waves = wave_totals(level, 120);
    for (std::size_t i = 0; i < waves.size(); ++i) hp[i / 5] += waves[i].hp;
    for (std::size_t i = 1; i < hp.size(); ++i) EXPECT_GT(hp[i], hp[i - 1]) << "from wave " << 5 * i + 1;
}

TEST_P(BuiltIn, StillPlayAtWave1000And10000) {
    level.rules.schedule.endless = true;
    const WaveTotals last = wave_totals(level, 1000).back();
    EXPECT_TRUE(std::isfinite(last.hp) && last.hp > 0 && last.duration_s <= 90);
    for (const int wave : {1000, max_waves}) {
        World world = world_of(level, {.first_wave = wave});
        build(world, level.rules.towers[0].name, {20, 140});
        send_wave(world);
        run(world, 60);
        EXPECT_TRUE(std::isfinite(world.enemies.at(0).hp));
        play_out(world);
        EXPECT_EQ(world.outcome, Outcome::lost);
    }
}

TEST(Growth, GroupsComeByPeriodAndGrowUpToTheirCaps) {
    Level level = firing_range();
    level.rules.growth.groups = {{.enemy = "foe",
                                  .first_wave = 3,
                                  .last_wave = 9,
                                  .period = 2,
                                  .count = 4,
                                  .extra_count = 3,
                                  .max_count = 20,
                                  .max_duration_s = 10}};
    std::vector<double> counts;
    for (const WaveTotals& wave : wave_totals(level, 11)) counts.push_back(wave.enemies);
    EXPECT_EQ(counts, (std::vector<double>{1, 0, 4, 0, 10, 0, 16, 0, 20, 0, 0}));
    EXPECT_EQ(wave_at(level, 9).groups[0].spacing_s, 0.5);
}

TEST(Growth, TotalsAreWhatPlayDealsAndPays) {
    Level level = small_level("layers");
    level.rules.towers = firing_range().rules.towers;
    attack(level) = {.delivery = Delivery::pulse, .range = 1000, .damage = 50, .reload_s = 0.02, .detects = true};
    level.rules.schedule.endless = true;
    World world = world_of(level, {.first_wave = 45});
    build(world, "tower", {20, 20});
    const std::int64_t money_before = world.money;
    send_wave(world);
    play_out(world);
    const WaveTotals totals = wave_totals(level, 45).back();
    EXPECT_EQ(world.pops, totals.layers);
    EXPECT_EQ(world.money - money_before, totals.income);
    EXPECT_NEAR(world.towers[0].damage_dealt, totals.hp, 1e-3);
}

testing::AssertionResult rules_refused(const std::string& body, std::string_view words) {
    return refuses([&] { (void)parse_rules(R"({"format": "trackwright-rules", "version": 1, )" + body + "}"); }, words);
}

TEST(RuleFile, FaultsAreRefusedWithTheirPlace) {
    EXPECT_TRUE(rules_refused(R"("enemies": [{"name": "a", "children": ["b"]}])",
                              "enemies[0].children[0]: unknown enemy \"b\""));
    EXPECT_TRUE(
        rules_refused(R"("towers": [{"name": "a", "attack": {"effects": ["x"]}}])", "towers[0].attack.effects[0]"));
    EXPECT_TRUE(rules_refused(R"("enemies": [{"name": "a", "sped": 3}])", "did you mean \"speed\""));
    EXPECT_TRUE(rules_refused(R"("enemies": [{"name": "a"}, {"name": "a"}])", "enemies[1].name"));
    EXPECT_TRUE(rules_refused(R"("enemies": [{"name": "a", "hp": -1}])", "enemies[0].hp"));
    EXPECT_TRUE(rules_refused(R"("towers": [{"name": "a", "attack": {"range": 1e30}}])", "towers[0].attack.range"));
    EXPECT_TRUE(
        rules_refused(R"("enemies": [{"name": "a", "look": {"colour": "#12345g"}}])", "enemies[0].look.colour"));
    EXPECT_TRUE(rules_refused(R"("enemies": [{"name": "a", "children": ["b"]}, {"name": "b", "children": ["a"]}])",
                              "enemies[0].children: the children of \"a\" form a cycle"));
    EXPECT_TRUE(rules_refused(R"("schedule": {"endless": true})", "schedule.endless"));
    EXPECT_TRUE(refuses([] { (void)load_rules("layres"); }, "did you mean \"layers\""));
}

TEST(RuleFile, IsNamedInMessagesAndFindsItsSprites) {
    const ScratchFolder scratch;
    write_file(scratch / "mine.json", rules_text({.enemies = {{.name = "a", .look = {.sprite = "art/a.png"}}}}));
    EXPECT_EQ(load_rules(scratch / "mine.json").enemies[0].look.sprite, scratch / "art/a.png");
    write_file(scratch / "mine.json", rules_text({.enemies = {{.name = "a", .children = {"a"}}}}));
    EXPECT_TRUE(refuses([&] { (void)load_rules(scratch / "mine.json"); }, "mine.json: enemies[0].children"));
}

testing::AssertionResult unplayable(const Level& level, std::string_view words) {
    return refuses([&] { (void)compile_game(level); }, words);
}

TEST(Compile, ALevelThatCannotBePlayedSaysWhy) {
    EXPECT_TRUE(unplayable(tile_level({"S=#=E"}), "no way leads to an exit from the source in column 1, row 1"));
    EXPECT_TRUE(unplayable(tile_level({"S==="}), "no exit"));
    EXPECT_TRUE(unplayable(tile_level({"===E"}), "no spawn tile"));
    Level level = firing_range();
    first_group(level).route = "Gone";
    EXPECT_TRUE(unplayable(level, "waves[0].groups[0]: unknown route \"Gone\""));
    level.waves.clear();
    EXPECT_TRUE(unplayable(level, "no waves"));
    level.routes.clear();
    EXPECT_TRUE(unplayable(level, "no route"));
    level.ground = {.grid = {.cell_px = 2}, .maze = true};
    EXPECT_TRUE(unplayable(level, "20000 cells"));
}

TEST(Limits, AnEnemyThatHoldsMillionsIsRefused) {
    Level level = firing_range();
    for (int i = 0; i < 150; ++i) {
        const std::string inner = level.rules.enemies.back().name;
        level.rules.enemies.push_back({.name = std::to_string(i), .children = {inner, inner, inner}});
    }
    EXPECT_TRUE(unplayable(level, "holds more than 20000"));
}

TEST(Limits, AFloodOfEnemiesWaitsAndTheirChildrenAreBounded) {
    Level level = firing_range();
    level.rules.enemies.push_back({.name = "pod", .children = std::vector<std::string>(64, "foe")});
    level.waves[0].groups.assign(200, {.enemy = "pod", .count = max_group_count, .spacing_s = 0});
    attack(level).delivery = Delivery::pulse;
    World world = started(level, 1);
    EXPECT_EQ(world.enemies.size(), max_live_enemies);
    build(world, "tower", roadside);
    step(world);
    EXPECT_LE(world.enemies.size(), 2 * max_live_enemies);
    EXPECT_EQ(world.outcome, Outcome::lost);  // Children that found no room got through.
}

TEST(Limits, AGameThatNeverEndsIsCutOff) {
    Level level = firing_range();
    level.rules.effects = {{.name = "sleep", .kind = EffectKind::sleep, .recovery_s = 0}};
    attack(level) = {.delivery = Delivery::pulse, .range = 1000, .damage = 0, .reload_s = 0.01, .effects = {"sleep"}};
    foe(level).speed = 0.1;
    World world = first_attack(level);
    play_out(world);
    EXPECT_TRUE(overran(world));
    EXPECT_EQ(world.outcome, Outcome::playing);
}

TEST(Limits, ARouteOfNoLengthAndAbsurdCommandsAreHarmless) {
    Level level = firing_range();
    level.routes = {route_through("Dot", {{5, 5}, {5, 5}})};
    World world = started(level);
    for (const double far : {1e300, -1e300, std::nan("")}) {
        EXPECT_EQ(build_refusal(world, {far, far}), Refusal::near_edge);
        EXPECT_EQ(apply_command(world, {.verb = Verb::sell, .at = {far, 0}}), Refusal::no_tower_there);
    }
    step(world);
    EXPECT_EQ(world.leaks, 1);
}

}  // namespace
}  // namespace trackwright
