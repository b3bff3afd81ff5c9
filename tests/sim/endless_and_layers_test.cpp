#include <set>

#include "tests/sim/test_levels.h"

namespace trackwright {
namespace {

TEST(Endless, WavesComeByTheClockWithOneEnemyASecond) {
    World world = world_of(small_level("endless"));
    EXPECT_EQ(world.money, 250);
    EXPECT_EQ(world.lives, 5);
    EXPECT_EQ(ticks_until(world, EventKind::wave_started), 301);
    run(world, 600);
    EXPECT_EQ(world.enemies.size(), 11U);
    EXPECT_EQ(ticks_until(world, EventKind::wave_started), 1200);
    EXPECT_EQ(world.live_waves.size(), 2U);
    ASSERT_EQ(world.enemies.size(), 21U);
    EXPECT_EQ(world.enemies.front().hp, 5);
    EXPECT_DOUBLE_EQ(world.enemies.front().pace, 20 * tick_s);
    EXPECT_DOUBLE_EQ(world.enemies.back().hp, 5.5);
}

TEST(Endless, EnemiesGrowByTheFormula) {
    Level level = small_level("endless");
    level.rules.towers = firing_range().rules.towers;
    World world = world_of(level, {.first_wave = 11});
    build(world, "tower", {20, 20});
    send_wave(world);
    step(world);
    EXPECT_NEAR(world.enemies[0].hp, 5 * std::pow(1.1, 10) - (1 - 0.1 * std::pow(1.15, 10)), 1e-9);
    EXPECT_NEAR(world.enemies[0].pace, 20 * tick_s * std::pow(1.01, 10), 1e-9);
    EXPECT_EQ(wave_at(level, 11).groups[0].count, 22);
}

TEST(Endless, PlayGoesOnAfterAWinOrNeverEnds) {
    Level level = firing_range();
    level.rules.growth.groups = {{.enemy = "foe", .count = 2}};
    World world = started(level);
    EXPECT_EQ(refusal_of(world, {.verb = Verb::play_on}), Refusal::not_won);
    play_out(world);
    insist(world, {.verb = Verb::play_on});
    send_wave(world);
    play_out(world);
    EXPECT_EQ(world.leaks, 3);
    EXPECT_EQ(world.outcome, Outcome::playing);
    level.rules.schedule.endless = true;
    EXPECT_EQ(started(level, 900).outcome, Outcome::playing);
}

TEST(Endless, AShieldBluntsEveryHitAndNeverHeals) {
    Level level = firing_range();
    foe(level).shield = 2;
    attack(level).damage = 5;
    World world = first_attack(level);
    run(world, 60);
    EXPECT_EQ(world.enemies[0].hp, 994);
    attack(level).damage = 1;
    EXPECT_EQ(first_attack(level).enemies[0].hp, 1000);
}

TEST(Endless, FliersGoStraightAndTowersSayWhatTheyHit) {
    for (const bool flies : {false, true}) {
        for (const int layers : {1, 2, 3}) {
            Level level = firing_range();
            level.routes = {route_through("Arch", {{0, 260}, {0, 60}, {800, 60}, {800, 260}})};
            foe(level).flies = flies;
            attack(level).hits_ground = (layers & 1) != 0;
            attack(level).hits_air = (layers & 2) != 0;
            const World world = first_attack(level);
            EXPECT_EQ(world.enemies[0].at.y, flies ? 260 : 60);
            EXPECT_EQ(world.enemies[0].hp < 1000, flies ? attack(level).hits_air : attack(level).hits_ground);
        }
    }
}

TEST(Endless, TheGunTurnsAtSixtyDegreesASecondBeforeItFires) {
    Level level = firing_range();
    level.rules.towers = {small_level("endless").rules.towers[0]};
    level.routes = {route_through("Road", {{400, 240}, {400, 500}})};
    foe(level).speed = 1;
    World world = started(level);
    build(world, "gun", roadside);
    EXPECT_EQ(world.money, 950);
    EXPECT_NEAR(ticks_until(world, EventKind::fired), 180, 1);
    EXPECT_NEAR(length(world.shots[0].velocity), 400 * tick_s, 1e-9);
    EXPECT_EQ(ticks_until(world, EventKind::fired), 40);
    EXPECT_EQ(world.enemies[0].hp, 995);
    EXPECT_EQ(world.towers[0].stats.range, 100);
}

TEST(Endless, ATurretKeepsItsTargetUntilItLeaves) {
    Level level = firing_range();
    attack(level) = {.delivery = Delivery::hitscan, .range = 150, .keeps_target = true, .priority = Priority::last};
    first_group(level).count = 2;
    World world = first_attack(level, 300);
    run(world, 200);
    EXPECT_EQ(world.enemies[1].hp, 1000);
    run(world, 60);
    EXPECT_EQ(world.towers[0].target, world.enemies[1].id);
    EXPECT_LT(world.enemies[1].hp, 1000);
}

TEST(Endless, FreePlacementGivesTheReasonForARefusal) {
    Level level = firing_range();
    level.ground.blocked = {{.outline = {{600, 50}, {700, 50}, {650, 150}}}};
    World world = world_of(level);
    build(world, "tower", {403.5, 161});
    EXPECT_EQ(world.towers[0].at, (Vec2{403.5, 161}));
    EXPECT_EQ(build_refusal(world, {13, 100}), Refusal::near_edge);
    EXPECT_EQ(build_refusal(world, {430, 161}), Refusal::near_tower);
    EXPECT_EQ(build_refusal(world, {432, 161}), Refusal::none);
    EXPECT_EQ(build_refusal(world, {200, 238}), Refusal::near_route);
    EXPECT_EQ(build_refusal(world, {650, 80}), Refusal::blocked_ground);
    EXPECT_EQ(refusal_text(Refusal::near_route), "Too near the route");
}

/// "foe" holds two "middle", which each hold a "core". All have 1 hp.
Level ladder_level(const std::vector<std::string>& modifiers = {}) {
    Level level = firing_range();
    level.rules.enemies = {{.name = "foe", .speed = 60, .children = {"middle", "middle"}},
                           {.name = "middle", .speed = 60, .children = {"core"}},
                           {.name = "core", .speed = 60}};
    level.rules.modifiers = small_level("layers").rules.modifiers;
    level.rules.damage_types = {{"sharp"}, {"blast"}};
    first_group(level).modifiers = modifiers;
    attack(level).reload_s = 100;
    return level;
}

TEST(Layers, ImmunityStopsAHitAndWhatIsLeftOfOne) {
    Level level = ladder_level();
    attack(level).damage = 10;
    attack(level).damage_type = "sharp";
    foe(level).immune_to = {"blast"};
    EXPECT_EQ(first_attack(level).pops, 3);
    level.rules.enemies[1].immune_to = {"sharp"};
    EXPECT_EQ(first_attack(level).pops, 1);
    foe(level).immune_to = {"sharp"};
    EXPECT_EQ(first_attack(level).pops, 0);
}

TEST(Layers, CamouflageNeedsDetectionAndPassesToChildren) {
    Level level = ladder_level({"camouflaged"});
    level.rules.towers[0].paths = {{.tiers = {{.detects = true}}}};
    World world = first_attack(level);
    EXPECT_EQ(world.pops, 0);
    insist(world, {.verb = Verb::upgrade, .at = roadside});
    build(world, "tower", {400, 360});
    run(world, 10);
    EXPECT_EQ(world.pops, 1);
}

TEST(Layers, FortifiedDoublesEveryLayer) {
    Level level = ladder_level({"fortified"});
    attack(level).damage = 2;
    const World world = first_attack(level);
    ASSERT_EQ(world.enemies.size(), 2U);
    EXPECT_EQ(world.enemies[1].hp, 2);
}

TEST(Layers, RegrowthClimbsALayerEveryThreeSecondsUpToTheSpawnedType) {
    Level level = ladder_level({"regrowing"});
    attack(level).damage = 2;
    World world = first_attack(level, 100);
    for (const int type : {2, 1, 0, 0}) {
        run(world, world.tick == 101 ? 179 : 160);
        EXPECT_EQ(world.enemies.back().type, type);
        if (type == 2) run(world, 20);
    }
}

TEST(Layers, ALeakCostsWhatItContains) { EXPECT_EQ(started(ladder_level(), 800).lives, 20 - 5); }

TEST(Layers, APiercingShotHitsEachEnemyOnceAndAnImmuneOneUsesItUp) {
    Level level = ladder_level();
    level.routes = {route_through("Road", {{400, 520}, {400, 200}})};
    level.rules.enemies = {{.name = "foe", .hp = 9, .speed = 60},
                           {.name = "iron", .hp = 9, .speed = 60, .immune_to = {"sharp"}}};
    level.waves[0].groups = {{.enemy = "foe", .count = 3, .spacing_s = 1}, {.enemy = "iron", .delay_s = 0.5}};
    attack(level) = {.range = 400, .damage_type = "sharp", .reload_s = 100, .shot_speed = 200, .pierce = 3};
    World world = first_attack(level, 130);
    run(world, 100);
    std::vector<double> hp;
    hp.reserve(world.enemies.size());
    for (const Enemy& enemy : world.enemies) hp.push_back(enemy.hp);
    EXPECT_EQ(hp, (std::vector<double>{8, 9, 8, 9}));
    EXPECT_EQ(world.accuracy.hits, 1);
}

TEST(Layers, ARadialBurstSpreadsEvenlyAndStopsAtItsRange) {
    Level level = firing_range();
    attack(level) = {.delivery = Delivery::radial, .range = 120, .reload_s = 100, .shot_speed = 240, .shots = 8};
    World world = first_attack(level);
    ASSERT_EQ(world.shots.size(), 8U);
    Vec2 sum;
    for (const Shot& shot : world.shots) sum += shot.velocity;
    EXPECT_LT(length(sum), 1e-6);
    run(world, 29);
    EXPECT_FALSE(world.shots.empty());
    step(world);
    EXPECT_TRUE(world.shots.empty());
}

TEST(Layers, APulseSlowsAllInRangeForAWhile) {
    Level level = firing_range();
    level.rules.effects = {{.name = "cold", .duration_s = 1, .speed_factor = 0.25}};
    attack(level) = {.delivery = Delivery::pulse, .range = 130, .reload_s = 100, .effects = {"cold"}};
    first_group(level).count = 3;
    World world = first_attack(level, 399);
    run(world, 100);
    EXPECT_EQ(world.enemies[0].distance, 500 - 45);
    EXPECT_EQ(world.enemies[1].distance, 440 - 45);
    EXPECT_EQ(world.enemies[2].distance, 380);
}

TEST(Layers, ABeamChainsToTheNearestEnemies) {
    Level level = firing_range();
    attack(level).pierce = 2;
    first_group(level).count = 3;
    const World world = first_attack(level);
    EXPECT_EQ(count_events(world, EventKind::beam), 2);
    EXPECT_EQ(world.enemies[1].hp, 999);
    EXPECT_EQ(world.enemies[2].hp, 1000);
}

TEST(Layers, IncomeIsPaidWhenAWaveIsCleared) {
    Level level = firing_range();
    level.rules.towers[0].income = 80;
    level.rules.towers[0].paths = {{.tiers = {{.cost = 0, .extra_income = 20}}}};
    World world = first_attack(level);
    insist(world, {.verb = Verb::upgrade, .at = roadside});
    play_out(world);
    EXPECT_EQ(world.money, 1000 - 50 + 100);
}

TEST(Layers, EveryTowerHasTwoPathsOfThreeAndOnlyOneReachesItsTop) {
    const Level level = small_level("layers");
    EXPECT_EQ(level.rules.enemies.size(), 14U);
    EXPECT_EQ(level.rules.towers.size(), 7U);
    EXPECT_EQ(level.waves.size(), 40U);
    std::set<Delivery> deliveries;
    for (const TowerType& type : level.rules.towers) {
        deliveries.insert(type.attack.delivery);
        World world = world_of(level, {.sandbox = true});
        build(world, type.name, {20, 20});
        const auto upgrade = [&](int path) {
            return apply_command(world, {.verb = Verb::upgrade, .at = {20, 20}, .path = path});
        };
        for (const int path : {0, 1, 1, 0, 1}) EXPECT_EQ(upgrade(path), Refusal::none) << type.name;
        EXPECT_EQ(upgrade(0), Refusal::other_path_at_top);
        EXPECT_EQ(upgrade(1), Refusal::fully_upgraded);
    }
    EXPECT_EQ(deliveries,
              (std::set{Delivery::shot, Delivery::hitscan, Delivery::radial, Delivery::pulse, Delivery::none}));
}

TEST(Layers, UpgradesAddUp) {
    Level level = firing_range();
    level.rules.towers[0].paths = {{.tiers = {{.range_factor = 1.5, .extra_damage = 2}, {.damage_factor = 2}}},
                                   {.tiers = {{.rate_factor = 4, .extra_pierce = 2}}}};
    const TowerStats stats = tower_stats(level.rules, 0, {2, 1});
    EXPECT_EQ(stats.range, 1500);
    EXPECT_EQ(stats.payload.damage, 6);
    EXPECT_EQ(stats.reload_s, 0.25);
    EXPECT_EQ(stats.pierce, 3);
}

}  // namespace
}  // namespace trackwright
