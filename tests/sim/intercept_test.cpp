#include "runtime/sim/combat/intercept.h"

#include <numbers>
#include <random>

#include "tests/sim/test_levels.h"

namespace trackwright {
namespace {

TEST(InterceptTime, AStillTargetTakesDistanceOverSpeed) { EXPECT_EQ(intercept_time({30, 40}, {}, 10), 5); }

TEST(InterceptTime, AFasterShellHasOnePositiveRoot) {
    EXPECT_EQ(intercept_time({100, 0}, {-10, 0}, 40), 2);  // The other root is -10/3.
    EXPECT_EQ(intercept_time({100, 0}, {30, 0}, 40), 10);
    EXPECT_EQ(intercept_time({40, 0}, {0, 3}, 5), 10);
}

TEST(InterceptTime, ASlowerShellTakesTheEarlierOfTwoRoots) { EXPECT_EQ(intercept_time({120, 0}, {-40, 0}, 20), 2); }

TEST(InterceptTime, AGrazeIsADoubleRoot) { EXPECT_EQ(intercept_time({40, 30}, {-5, 0}, 3), 12.5); }

TEST(InterceptTime, NoPositiveRootHoldsFire) {
    EXPECT_FALSE(intercept_time({100, 0}, {40, 0}, 20));  // Both roots are negative.
    EXPECT_FALSE(intercept_time({100, 0}, {0, 40}, 20));  // Neither is real.
}

TEST(InterceptTime, EqualSpeedsSolveTheLinearEquation) {
    EXPECT_EQ(intercept_time({100, 0}, {-25, 0}, 25), 2);
    EXPECT_EQ(intercept_time({30, 0}, {-3, 4}, 5), 5);
    EXPECT_FALSE(intercept_time({100, 0}, {25, 0}, 25));
    EXPECT_FALSE(intercept_time({100, 0}, {0, 25}, 25));
    EXPECT_NEAR(*intercept_time({100, 0}, {-25, 0}, 25 + 1e-13), 2, 1e-12);
}

TEST(InterceptTime, ATargetOnTheTurretIsMetAtOnce) { EXPECT_EQ(intercept_time({}, {40, 0}, 20), 0); }

TEST(InterceptTime, IsTheFirstMomentThatTheShellCouldBeThere) {
    std::mt19937 random(1);
    const auto any = [&] { return static_cast<double>(random() % 2001) / 10 - 100; };
    for (int trial = 0; trial < 1000; ++trial) {
        const Vec2 offset{any(), any()};
        const Vec2 velocity{any(), any()};
        const double speed = std::abs(any()) + 1;
        const auto gap = [&](double time) { return length(offset + velocity * time) - speed * time; };
        const std::optional<double> time = intercept_time(offset, velocity, speed);
        ASSERT_TRUE(!time || std::abs(gap(*time)) < 1e-6);
        for (int part = 0; part < 100; ++part) ASSERT_GT(gap(time.value_or(20) * part / 100), 0);
    }
}

TEST(Direction, AgreesWithTheLibrary) {
    for (int degrees = -720; degrees <= 720; degrees += 7) {
        const double radians = degrees * std::numbers::pi / 180;
        EXPECT_LT(distance(direction_at(degrees), {std::cos(radians), std::sin(radians)}), 1e-8);
    }
}

Level bend_level(AimMode aim) {
    Level level = firing_range();
    level.routes = {route_through("Bend", {{0, 260}, {420, 260}, {420, 520}})};
    level.rules.aim = aim;
    attack(level) = {.range = 150, .reload_s = 100, .shot_speed = 190, .overshoot_s = 1};
    return level;
}

TEST(Aim, OnlyTheRouteModeFollowsABend) {
    for (const AimMode aim : {AimMode::none, AimMode::straight, AimMode::route}) {
        World world = first_attack(bend_level(aim), 409);
        const Vec2 mark = world.events.back().to;
        EXPECT_EQ(mark.x > 420.01, aim == AimMode::straight);
        EXPECT_EQ(mark.y > 260, aim == AimMode::route);
        EXPECT_DOUBLE_EQ(world.accuracy.mean_lead(), distance(mark, {410, 260}));
        run(world, 200);
        if (aim == AimMode::none) continue;  // That shell happens to chase its target down the second stretch.
        EXPECT_EQ(world.accuracy.hit_rate(), aim == AimMode::route ? 1 : 0);
    }
}

TEST(Aim, TheRouteModeKnowsWhenASlowWearsOff) {
    for (const AimMode aim : {AimMode::straight, AimMode::route}) {
        Level level = firing_range();
        level.rules.aim = aim;
        level.rules.effects = {{.name = "slow", .duration_s = 0.3, .speed_factor = 0.1}};
        attack(level).effects = {"slow"};
        attack(level).reload_s = 100;
        level.rules.towers.push_back({.name = "cannon", .attack = {.range = 150, .reload_s = 100, .shot_speed = 120}});
        World world = first_attack(level);
        build(world, "cannon", {400, 360});
        run(world, 200);
        EXPECT_EQ(world.accuracy.hits, aim == AimMode::route ? 1 : 0);
    }
}

TEST(Aim, ATowerHoldsFireAtATargetThatItCannotCatch) {
    for (const AimMode aim : {AimMode::straight, AimMode::route}) {
        Level level = firing_range();
        level.rules.aim = aim;
        attack(level) = {.range = 150, .shot_speed = 30};
        const World world = first_attack(level);
        EXPECT_EQ(world.accuracy.fired, 0);
        EXPECT_FALSE(sighting_of(world, world.towers[0]).value().meeting_point);
    }
}

TEST(Aim, ChangingTheModeResetsTheFiguresAndForgetsShotsInTheAir) {
    World world = first_attack(bend_level(AimMode::route));
    insist(world, {.verb = Verb::aim, .aim = AimMode::none});
    run(world, 100);
    EXPECT_EQ(world.enemies[0].hp, 999);
    EXPECT_EQ(world.accuracy.fired + world.accuracy.hits + world.towers[0].accuracy.hits, 0);
}

TEST(Aim, TwoCannonsHitMoreTheBetterTheyLead) {
    const auto rate = [](AimMode aim) {
        const Accuracy accuracy = two_cannon_accuracy(small_level(), aim, 211);
        EXPECT_GT(accuracy.fired, 1000);
        return hit_rate_without_orphans(accuracy);
    };
    const double straight = rate(AimMode::straight);
    EXPECT_LT(rate(AimMode::none), straight - 0.1);
    EXPECT_GE(rate(AimMode::route), std::max(0.98, straight));
}

TEST(InterceptRules, BuildOnAGridOf260CellsClearOfTheRoute) {
    World world = world_of(small_level());
    EXPECT_EQ(world.game->layout.count(), 260U);
    EXPECT_EQ(build_refusal(world, {300, 110}, "gun"), Refusal::near_route);
    build(world, "gun", {305, 150});
    EXPECT_EQ(world.towers[0].at, (Vec2{300, 140}));
    EXPECT_EQ(build_refusal(world, {285, 125}, "gun"), Refusal::near_tower);
    EXPECT_EQ(tower_at(world, {319, 159}), world.towers.data());
    EXPECT_EQ(tower_at(world, {321, 159}), nullptr);
}

TEST(InterceptRules, TheCannonSplashesAndSlows) {
    Level level = small_level();
    level.waves = {{.groups = {{.enemy = "tank", .count = 2, .spacing_s = 0.8}, {.enemy = "tank", .delay_s = 5}}}};
    World world = started(level, 400);
    build(world, "cannon", {180, 180});
    ASSERT_GT(ticks_until(world, EventKind::blast), 0);
    for (const Enemy& enemy : world.enemies) {
        EXPECT_EQ(enemy.hp < full_hp(world, enemy), enemy.id < 3);
        EXPECT_EQ(enemy.pace < 24 * tick_s, enemy.id < 3);
    }
}

TEST(InterceptRules, HaveThePublishedFigures) {
    const Level level = small_level();
    const Rules& rules = level.rules;
    EXPECT_EQ(rules.towers[0].attack.shot_speed, 420);
    EXPECT_EQ(rules.towers[1].attack.shot_speed, 190);
    EXPECT_EQ(rules.towers[2].attack.delivery, Delivery::hitscan);
    for (const TowerType& tower : rules.towers) EXPECT_EQ(tower.paths.at(0).tiers.size(), 4U);
    EXPECT_EQ(rules.enemies[2].hp, 5 * rules.enemies[0].hp);
    const double speeds[] = {42, 104, 24};
    const int first_waves[] = {1, 2, 4};
    for (std::size_t i = 0; i < 3; ++i) {
        const EnemyType& enemy = rules.enemies[i];
        EXPECT_EQ(enemy.speed, speeds[i]);
        EXPECT_TRUE(enemy.radius >= 5 && enemy.radius <= 9);
        for (int wave = 1; wave <= first_waves[i]; ++wave) {
            bool comes = false;
            for (const SpawnGroup& group : wave_at(level, wave).groups) comes |= group.enemy == enemy.name;
            EXPECT_EQ(comes, wave == first_waves[i]) << enemy.name << " in wave " << wave;
        }
    }
}

}  // namespace
}  // namespace trackwright
