// The rules that every style of play shares.
#include "tests/sim/test_levels.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

Level nested_level() {
    Level level = firing_range();
    foe(level) = {.name = "foe", .hp = 3, .speed = 60, .reward = 5, .children = {"pup", "pup"}};
    level.rules.enemies.push_back({.name = "pup", .hp = 2, .speed = 60, .reward = 2});
    return level;
}

Level shooting_level(double shot_speed) {
    Level level = firing_range();
    attack(level) = {.range = 150, .reload_s = 100, .shot_speed = shot_speed, .shot_radius = 0};
    return level;
}

TEST(Time, FramesOfAnyLengthGiveTheSameState) {
    const auto after_frames = [](int frames, double frame_s, double speed) {
        World world = first_attack(shooting_level(100));
        TickClock clock;
        for (int frame = 0; frame < frames; ++frame) run(world, clock.ticks_due(frame_s, speed));
        EXPECT_EQ(world.tick, 461);
        return state_hash(world);
    };
    EXPECT_EQ(after_frames(10, 0.1, 1), after_frames(100, 0.01, 1));
    EXPECT_EQ(after_frames(10, 0.1, 1), after_frames(25, 0.01, 4));
}

TEST(Enemies, CloseSpeedsReallyDiffer) {
    for (const double pace : {1.0, 1.4, 1.8}) {
        Level level = firing_range();
        foe(level).speed = 60 * pace;
        const World world = started(level, 100);
        EXPECT_NEAR(world.enemies[0].distance, 100 * pace, 1e-9);
        EXPECT_NEAR(world.enemies[0].at.x, 100 * pace, 1e-9);
    }
}

TEST(Enemies, TheSameRulesPlayAlikeOnALargerPicture) {
    Level large = firing_range();
    large.art = {.width = 3200, .height = 2080};
    large.pixels_per_unit = 4;
    large.routes = {route_through("Road", {{0, 1040}, {3200, 1040}})};
    EXPECT_EQ(state_hash(first_attack(large)), state_hash(first_attack(firing_range())));
}

TEST(Enemies, GroupsOverlapOnTheirOwnRoutesOrTakeEachInTurn) {
    Level level = firing_range();
    level.routes.push_back(route_through("Low", {{0, 400}, {800, 400}}));
    level.waves[0].groups = {{.enemy = "foe", .count = 2, .spacing_s = 1},
                             {.enemy = "foe", .count = 2, .spacing_s = 0.25, .delay_s = 0.5, .route = "Low"}};
    std::vector<Vec2> places;
    for (const Enemy& enemy : started(level, 100).enemies) places.push_back(enemy.at);
    EXPECT_EQ(places, (std::vector<Vec2>{{100, 260}, {70, 400}, {55, 400}, {40, 400}}));
}

TEST(Enemies, AreOutOfReachOnALeadInOffTheMap) {
    Level level = firing_range();
    level.routes = {route_through("Road", {{-100, 260}, {800, 260}})};
    World world = first_attack(level, 0);
    EXPECT_EQ(ticks_until(world, EventKind::beam), 99);
}

TEST(Damage, APopPaysOnceAndWhatIsLeftGoesIntoOneChild) {
    Level level = nested_level();
    attack(level).damage = 4;
    const World world = first_attack(level);
    ASSERT_EQ(world.enemies.size(), 2U);
    EXPECT_EQ(world.enemies[0].hp, 1);
    EXPECT_EQ(world.enemies[1].hp, 2);
    EXPECT_EQ(world.enemies[0].distance - world.enemies[1].distance, level.rules.child_spacing);
    EXPECT_EQ(world.money, 1000 - 50 + 5);
    EXPECT_EQ(world.towers[0].damage_dealt, 4);
}

TEST(Damage, AHugeHitStillSparesTheOtherChild) {
    Level level = nested_level();
    attack(level).damage = 1000;
    const World world = first_attack(level);
    EXPECT_EQ(world.enemies.size(), 1U);
    EXPECT_EQ(world.pops, 2);
    EXPECT_EQ(world.towers[0].damage_dealt, 5);
}

TEST(Damage, TwoTowersInOneTickPayOnce) {
    Level level = firing_range();
    foe(level).hp = 1;
    World world = started(level, 400);
    build(world, "tower", roadside);
    build(world, "tower", {400, 360});
    step(world);
    EXPECT_EQ(world.pops, 1);
    EXPECT_EQ(world.money, 1000 - 100 + 1);
}

TEST(Damage, AHitOnTheLastTickSavesTheLife) {
    Level level = firing_range();
    foe(level).hp = 1;
    EXPECT_EQ(first_attack(level, 799).leaks, 0);
    EXPECT_EQ(started(level, 800).leaks, 1);
}

TEST(Shots, TouchAnEnemyAtItsOwnRadius) {
    // Unled, the shell crosses the road 10 units behind its target.
    for (const double radius : {9.0, 11.0}) {
        Level level = shooting_level(600);
        level.rules.aim = AimMode::none;
        foe(level).radius = radius;
        World world = first_attack(level, 399);
        run(world, 60);
        EXPECT_EQ(world.accuracy.hits, radius > 10 ? 1 : 0);
        EXPECT_EQ(world.accuracy.misses, radius > 10 ? 0 : 1);
    }
}

TEST(Shots, HoweverFastCannotPassThrough) {
    Level level = shooting_level(90'000);
    foe(level).radius = 0.5;
    World world = first_attack(level);
    step(world);
    EXPECT_EQ(world.accuracy.hits, 1);
}

TEST(Shots, MissWhenTheyRunOutOfRangeOrTimeOrLeaveTheMap) {
    const auto flight_ticks = [](double overshoot_s) {
        Level level = shooting_level(120);
        level.rules.aim = AimMode::none;
        attack(level).overshoot_s = overshoot_s;
        World world = first_attack(level, 399);
        const int ticks = ticks_until(world, EventKind::missed);
        EXPECT_EQ(world.accuracy.misses, 1);
        EXPECT_TRUE(world.shots.empty());
        return ticks;
    };
    EXPECT_EQ(flight_ticks(0), 75);
    EXPECT_EQ(flight_ticks(0.5), 105);
    EXPECT_EQ(flight_ticks(60), 181);
}

TEST(Shots, StillLandAfterTheirTowerIsSold) {
    World world = first_attack(shooting_level(200));
    insist(world, {.verb = Verb::sell, .at = roadside});
    run(world, 60);
    EXPECT_EQ(world.enemies[0].hp, 999);
}

TEST(Towers, KeepARateThatDoesNotDivideTheTick) {
    Level level = firing_range();
    attack(level).reload_s = 1 / 23.7;
    World world = first_attack(level, 0);
    run(world, 599);
    EXPECT_EQ(world.towers[0].damage_dealt, 237);
}

TEST(Towers, EachPriorityPicksItsOwnEnemy) {
    Level level = firing_range();
    level.waves[0].groups = {{.enemy = "foe", .count = 3, .spacing_s = 2},
                             {.enemy = "foe", .delay_s = 5, .hp_factor = 2},
                             {.enemy = "foe", .delay_s = 7}};
    const auto struck_x = [&](Priority priority, double tower_x) {
        World world = started(level, 599);
        build(world, "tower", {tower_x, 360});
        insist(world, {.verb = Verb::target, .at = {tower_x, 360}, .priority = priority});
        const EnemyId foreseen = sighting_of(world, world.towers[0])->target;
        step(world);
        const Enemy& enemy = *find_enemy(world, foreseen);
        EXPECT_EQ(enemy.hp, full_hp(world, enemy) - 1);
        return enemy.at.x;
    };
    EXPECT_EQ(struck_x(Priority::first, 400), 600);
    EXPECT_EQ(struck_x(Priority::last, 400), 180);
    EXPECT_EQ(struck_x(Priority::closest, 400), 360);
    EXPECT_EQ(struck_x(Priority::strongest, 400), 300);
    EXPECT_EQ(struck_x(Priority::least_turn, 470), 480);
}

TEST(Economy, MoneyFollowsBuildingUpgradingSellingAndWaves) {
    Level level = firing_range();
    level.rules.economy = {.money = 100, .sell_refund = 0.75, .wave_bonus = 30, .extra_wave_bonus = 5};
    level.rules.towers[0].paths = {{.tiers = {{.cost = 30}}}};
    level.waves.push_back(level.waves[0]);
    World world = world_of(level);
    build(world, "tower", roadside);
    insist(world, {.verb = Verb::upgrade, .at = roadside});
    EXPECT_EQ(world.money, 20);
    EXPECT_EQ(build_refusal(world, {100, 100}), Refusal::too_dear);
    insist(world, {.verb = Verb::sell, .at = roadside});
    EXPECT_EQ(world.money, 80);
    for (const int money : {110, 145}) {
        send_wave(world);
        play_out(world);
        EXPECT_EQ(world.money, money);
    }
}

TEST(Economy, AWinIsScoredAndALossEndsTheGame) {
    Level level = nested_level();
    World won = first_attack(level, 0);
    play_out(won);
    EXPECT_EQ(won.outcome, Outcome::won);
    EXPECT_EQ(score_of(won), 3 * 1 + 100 + 20 * 50);

    level.rules.economy.lives = 3;
    World lost = started(level, 1000);
    EXPECT_EQ(lost.outcome, Outcome::lost);
    EXPECT_EQ(lost.tick, 800);
    EXPECT_EQ(build_refusal(lost, roadside), Refusal::game_over);
}

TEST(Economy, ADifficultyPresetScalesTheGame) {
    Level level = firing_range();
    level.rules.difficulties = {{"hard", 2, 1.5, 1.2, 0.5, 0.25, 3}};
    World world = world_of(level, {.difficulty = "hard"});
    build(world, "tower", roadside);
    send_wave(world);
    step(world);
    EXPECT_EQ(world.money, 500 - 60);
    EXPECT_EQ(world.lives, 5);
    EXPECT_EQ(world.enemies[0].hp, 1999);
    EXPECT_DOUBLE_EQ(world.enemies[0].distance, 1.5);
    play_out(world);
    EXPECT_EQ(score_of(world), 3 * (100 + 4 * 50));
    EXPECT_TRUE(refuses([&] { world_of(level, {.difficulty = "harf"}); }, "did you mean \"hard\""));
}

TEST(Waves, CanWaitForAClearMapAndForbidEarlyCalls) {
    Level level = firing_range();
    level.rules.schedule = {.start = WaveStart::when_clear, .lead_in_s = 1, .pause_s = 2, .early_calls = false};
    level.waves.push_back(level.waves[0]);
    World world = world_of(level);
    EXPECT_EQ(ticks_until(world, EventKind::wave_started), 61);
    EXPECT_EQ(refusal_of(world, {.verb = Verb::send_wave}), Refusal::wave_in_progress);
    ticks_until(world, EventKind::wave_cleared);
    EXPECT_EQ(ticks_until(world, EventKind::wave_started), 120);
    EXPECT_EQ(refusal_of(world, {.verb = Verb::send_wave}), Refusal::no_more_waves);
}

TEST(Waves, ASandboxStartsAtAnyWaveWithFreeMoney) {
    World world = world_of(small_level("layers"), {.first_wave = 30, .sandbox = true});
    build(world, "prism", {20, 20});
    send_wave(world);
    EXPECT_EQ(world.wave, 30);
    EXPECT_LT(world.money, 0);
    EXPECT_TRUE(refuses([] { world_of(small_level("layers"), {.first_wave = 41}); }, "no wave 41"));
}

TEST(Placement, PadsTakeOneTowerEach) {
    Level level = firing_range();
    level.ground = {.placement = Placement::pads, .pads = {roadside}};
    World world = world_of(level);
    EXPECT_EQ(build_refusal(world, {100, 100}), Refusal::no_pad);
    build(world, "tower", roadside + Vec2{5, 5});
    EXPECT_EQ(world.towers[0].at, roadside);
    EXPECT_EQ(build_refusal(world, roadside), Refusal::near_tower);
}

}  // namespace
}  // namespace trackwright
