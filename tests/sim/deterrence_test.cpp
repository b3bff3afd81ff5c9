#include <set>

#include "tests/sim/test_levels.h"

namespace trackwright {
namespace {

/// The upper way is the shorter.
Level fork_level() {
    return tile_level({"............", "..========..", "S==......==E", "..=......=..", "..=......=..", "..=......=..",
                       "..========.."});
}

Level maze_level() {
    Level level = tile_level({"........", "S......E", "........"});
    level.ground.maze = true;
    return level;
}

/// The largest y that the first enemy reaches. It must never jump, nor tread on a cell that is closed to it.
double lowest_point(World world) {
    double lowest = 0;
    for (step(world); !world.enemies.empty(); step(world)) {
        const Enemy& enemy = world.enemies[0];
        lowest = std::max(lowest, enemy.at.y);
        EXPECT_LE(distance(enemy.at, enemy.was_at), 1.5001);
        const Game& game = *world.game;
        EXPECT_TRUE(!game.finds_ways() || game.walkable[game.layout.index(*game.layout.cell_at(enemy.at))] != 0);
    }
    EXPECT_EQ(world.leaks, 1);
    return lowest;
}

Level affecting_level(Effect effect) {
    Level level = firing_range();
    effect.name = "effect";
    level.rules.effects = {effect};
    attack(level).damage = 0;
    attack(level).reload_s = 100;
    attack(level).effects = {"effect"};
    return level;
}

void add_trap(Level& level, const Effect& effect, double range) {
    level.rules.effects.push_back(effect);
    const Attack pulse{
        .delivery = Delivery::pulse, .range = range, .damage = 0, .reload_s = 0.1, .effects = {effect.name}};
    level.rules.towers.push_back({.name = effect.name, .on_road = true, .attack = pulse});
}

TEST(Tiles, EnemiesTakeTheShorterWayInCurves) {
    const World world = started(fork_level());
    EXPECT_EQ(lowest_point(world), 100);
    const std::vector<Track::Leg>& legs = world.game->sources[0].walk.legs;
    for (std::size_t i = 1; i < legs.size(); ++i) EXPECT_GT(dot(legs[i - 1].direction, legs[i].direction), 0.93);
}

TEST(Tiles, SourcesTakeTurnsAndAGroupSharesOneWay) {
    Level level = tile_level({"S==.", "..=E", "S==."});
    level.waves[0].groups = {{.enemy = "foe", .count = 4, .spacing_s = 0}, {.enemy = "foe", .source = 2}};
    const World world = started(level, 1);
    std::vector<double> rows;
    rows.reserve(world.enemies.size());
    for (const Enemy& enemy : world.enemies) rows.push_back(enemy.at.y);
    EXPECT_EQ(rows, (std::vector<double>{20, 100, 20, 100, 100}));
    EXPECT_EQ(&world.track_of(world.enemies[0]), &world.track_of(world.enemies[2]));
}

TEST(Tiles, TheWaryAvoidDefences) {
    for (const bool wary : {false, true}) {
        Level level = fork_level();
        foe(level).avoids_defences = wary;
        attack(level).range = 100;
        World world = world_of(level);
        build(world, "tower", tile_centre(5, 0));
        send_wave(world);
        EXPECT_EQ(lowest_point(world), wary ? 260 : 100);
        EXPECT_EQ(walking_tracks(world).size(), wary ? 2U : 1U);
    }
}

TEST(Routes, TheWaryChooseAmongThoseThatStartTogether) {
    Level level = firing_range();
    level.routes.push_back(route_through("Low", {{0, 260}, {200, 260}, {200, 460}, {800, 460}}));
    foe(level).avoids_defences = true;
    attack(level).range = 150;
    World world = world_of(level);
    build(world, "tower", roadside);
    send_wave(world);
    EXPECT_EQ(lowest_point(world), 460);
}

TEST(Maze, EnemiesGoRoundANewTowerAndStraightOnceItIsSold) {
    World world = started(maze_level(), 30);
    build(world, "tower", tile_centre(3, 0));
    build(world, "tower", tile_centre(3, 1));
    EXPECT_EQ(lowest_point(world), 100);
    insist(world, {.verb = Verb::sell, .at = tile_centre(3, 1)});
    EXPECT_EQ(lowest_point(world), 60);
}

TEST(Maze, NoTowerMaySealTheWayShutAnEnemyInOrStandOnOne) {
    World world = world_of(maze_level());
    EXPECT_EQ(build_refusal(world, tile_centre(0, 1)), Refusal::near_route);
    build(world, "tower", tile_centre(3, 0));
    build(world, "tower", tile_centre(4, 1));
    EXPECT_EQ(build_refusal(world, tile_centre(3, 2)), Refusal::seals_way);  // Nobody slips between corners.

    world = started(maze_level(), 120);
    EXPECT_EQ(build_refusal(world, tile_centre(3, 1)), Refusal::enemy_in_way);
    for (const Vec2 spot : {tile_centre(2, 1), tile_centre(4, 1), tile_centre(3, 0)}) build(world, "tower", spot);
    EXPECT_EQ(build_refusal(world, tile_centre(3, 2)), Refusal::seals_way);
}

TEST(Maze, IsAnOptionOfALevelWithADrawnRoute) {
    Level level = firing_range();
    level.ground.maze = true;
    World world = started(level);
    for (int row = 0; row < 12; ++row) build(world, "tower", tile_centre(10, row));
    EXPECT_EQ(build_refusal(world, tile_centre(10, 12)), Refusal::seals_way);
    EXPECT_EQ(lowest_point(world), 500);
}

TEST(Maze, ACharmedEnemyFindsItsWayHomeRoundNewTowers) {
    Level level = maze_level();
    level.rules = affecting_level({.kind = EffectKind::charm, .duration_s = 60}).rules;
    World world = started(level, 200);
    build(world, "tower", tile_centre(2, 0));
    run(world, 10);
    build(world, "tower", tile_centre(2, 1));
    run(world, 120);
    EXPECT_GT(world.enemies.at(0).at.y, 80);
    ticks_until(world, EventKind::went_home);
    EXPECT_EQ(world.events.front().at, tile_centre(0, 1));
}

TEST(Effects, ACharmedEnemyTurnsWhereItIsAndWalksHomeUnharmed) {
    Level level = affecting_level({.kind = EffectKind::charm, .duration_s = 60});
    level.rules.towers.push_back({.name = "gun", .attack = {.delivery = Delivery::hitscan, .range = 1000}});
    World world = first_attack(level, 399);
    build(world, "gun", {400, 360});
    run(world, 100);
    EXPECT_EQ(world.enemies[0].at.x, 300);
    EXPECT_EQ(world.enemies[0].hp, 1000);
    EXPECT_EQ(heading_of(world, world.enemies[0]), (Vec2{-1, 0}));
    EXPECT_EQ(ticks_until(world, EventKind::went_home), 300);
    EXPECT_EQ(world.outcome, Outcome::won);
    EXPECT_EQ(world.money, 1000 - 100 + 1);
}

TEST(Effects, AConfusedEnemyWalksBackUnderFireAndThenRecovers) {
    Level level = affecting_level({.kind = EffectKind::confuse, .duration_s = 1, .recovery_s = 2});
    attack(level).damage = 1;
    attack(level).reload_s = 0.5;
    World world = first_attack(level, 399);
    run(world, 60);
    EXPECT_EQ(world.enemies[0].at.x, 340);
    EXPECT_EQ(world.enemies[0].hp, 997);
    run(world, 120);
    EXPECT_EQ(world.enemies[0].at.x, 460);
}

TEST(Effects, ASleeperStandsUntilItsTimeIsUpOrDamageWakesIt) {
    Level level = affecting_level({.kind = EffectKind::sleep, .duration_s = 2, .ends_on_damage = true});
    level.rules.towers.push_back({.name = "gun", .attack = {.delivery = Delivery::hitscan, .range = 1000}});
    World undisturbed = first_attack(level, 399);
    World woken = undisturbed;
    build(woken, "gun", {400, 360});
    run(undisturbed, 130);
    run(woken, 130);
    EXPECT_EQ(undisturbed.enemies[0].distance, 410);
    EXPECT_EQ(woken.enemies[0].distance, 529);
}

TEST(Effects, ResistanceIsAChanceForEachTypeThatTheSeedDecides) {
    const auto sleepers = [](double chance, int seed) {
        Level level = affecting_level({.kind = EffectKind::sleep});
        attack(level).delivery = Delivery::pulse;
        foe(level).resistances = {{"effect", chance}};
        first_group(level) = {.enemy = "foe", .count = 1000, .spacing_s = 0};
        World world = world_of(level, {.seed = seed});
        build(world, "tower", roadside);
        send_wave(world);
        step(world);
        return std::count_if(world.enemies.begin(), world.enemies.end(),
                             [](const Enemy& enemy) { return enemy.pace == 0; });
    };
    EXPECT_EQ(sleepers(0, 1), 1000);
    EXPECT_EQ(sleepers(1, 1), 0);
    EXPECT_NEAR(sleepers(0.7, 1), 300, 50);
    EXPECT_NE(sleepers(0.7, 1), sleepers(0.7, 2));
}

TEST(Effects, AHeraldTurnsCharmedAlliesHostileAgain) {
    Level level = affecting_level({.kind = EffectKind::charm, .duration_s = 60});
    level.rules.enemies.push_back({.name = "herald", .speed = 60, .rally_radius = 50});
    level.waves[0].groups.push_back({.enemy = "herald", .delay_s = 4});
    World world = first_attack(level);
    EXPECT_NEAR(ticks_until(world, EventKind::rallied), 102, 8);
    EXPECT_EQ(world.enemies[0].traits & trait::ally, 0);
    play_out(world);
    EXPECT_EQ(world.leaks, 2);
}

TEST(Traps, MudGoesOnTheRoadAndSlowsOnlyThere) {
    Level level = firing_range();
    add_trap(level, {.name = "mud", .duration_s = 0.2, .speed_factor = 0.5}, 20);
    World world = started(level);
    EXPECT_EQ(build_refusal(world, roadside, "mud"), Refusal::off_road);
    build(world, "mud", {400, 270});
    EXPECT_EQ(world.towers[0].at, (Vec2{400, 260}));
    EXPECT_EQ(build_refusal(world, {410, 260}, "mud"), Refusal::near_tower);
    EXPECT_NEAR(ticks_until(world, EventKind::leaked), 800 + 40 + 5, 3);
}

TEST(Traps, ADecoyLuresEnemiesOntoAnotherWay) {
    Level tiles = fork_level();
    Level routes = firing_range();
    routes.routes.push_back(route_through("Low", {{0, 260}, {100, 260}, {100, 400}, {800, 400}}));
    for (auto [level, spot, lured_y] : {std::tuple(tiles, tile_centre(2, 5), 260), {routes, {100, 380}, 400}}) {
        add_trap(level, {.name = "decoy", .kind = EffectKind::lure}, 150);
        for (const double resistance : {0.0, 1.0}) {
            foe(level).resistances = {{"decoy", resistance}};
            World world = started(level);
            build(world, "decoy", spot);
            EXPECT_EQ(lowest_point(world) == lured_y, resistance == 0);
        }
    }
}

TEST(Archers, ArrowsArcOverOthersAndLeadAlongTheRoute) {
    Level level = firing_range();
    level.rules.aim = AimMode::none;
    level.rules.towers = {small_level("deterrence").rules.towers[0]};
    level.rules.enemies.push_back({.name = "wall", .hp = 1000, .speed = 0.1, .radius = 25});
    level.routes.push_back(route_through("Between", {{405, 210}, {405, 0}}));
    level.ground.clearance_px = 0;
    level.waves[0].groups.push_back({.enemy = "wall", .route = "Between"});
    World world = started(level, 600 - 200);
    build(world, "archer", {370, 160});
    insist(world, {.verb = Verb::target, .at = {370, 160}, .priority = Priority::last});
    ticks_until(world, EventKind::hit);
    EXPECT_LT(world.enemies[0].hp, 1000);
    EXPECT_EQ(world.enemies[1].hp, 1000);
}

TEST(Archers, WalkToANewPlaceHoldingFire) {
    Level level = firing_range();
    const GameCommand move{.verb = Verb::move, .at = roadside, .to = {520, 160}};
    EXPECT_EQ(refusal_of(first_attack(level), move), Refusal::cannot_walk);
    level.rules.towers[0].walk_speed = 60;
    World world = first_attack(level);
    EXPECT_EQ(refusal_of(world, {.verb = Verb::move, .at = roadside, .to = {400, 260}}), Refusal::near_route);
    insist(world, move);
    EXPECT_EQ(build_refusal(world, move.to), Refusal::near_tower);
    EXPECT_EQ(build_refusal(world, roadside), Refusal::none);
    run(world, 50);
    EXPECT_EQ(world.towers[0].at, (Vec2{450, 160}));
    EXPECT_EQ(ticks_until(world, EventKind::beam), 71);
    EXPECT_EQ(world.towers[0].at, move.to);
}

/// A hive with a full swarm, before the wave.
World hive_world(Level level, Vec2 spot) {
    level.rules.towers = {
        {.name = "hive", .attack = {.delivery = Delivery::bees, .range = 150, .shot_speed = 240, .shots = 3}}};
    World world = world_of(level);
    build(world, "hive", spot);
    run(world, 600);
    return world;
}

TEST(Hive, KeepsThreeBeesOnPatrolUntilItIsSold) {
    World world = hive_world(firing_range(), roadside);
    ASSERT_EQ(world.bees.size(), 3U);
    for (const Bee& bee : world.bees) {
        EXPECT_GT(length(bee.velocity), 0.5);
        EXPECT_NEAR(distance(bee.at, roadside), 90, 45);
    }
    insist(world, {.verb = Verb::sell, .at = roadside});
    step(world);
    EXPECT_TRUE(world.bees.empty());
}

TEST(Hive, EachBeeTakesItsOwnEnemyAndCurvesIntoIt) {
    Level level = firing_range();
    first_group(level) = {.enemy = "foe", .count = 2, .spacing_s = 0};
    World world = hive_world(level, roadside);
    send_wave(world);
    while (world.bees[0].target == 0) step(world);
    EXPECT_EQ((std::set{world.bees[0].target, world.bees[1].target, world.bees[2].target}),
              (std::set<EnemyId>{0, 1, 2}));
    const Vec2 first = world.bees[0].velocity;
    Vec2 last = first;
    for (step(world); count_events(world, EventKind::hit) == 0 && world.tick < 2000; step(world)) {
        EXPECT_LE(distance(world.bees[0].velocity, last), 500.001 * tick_s * tick_s);
        last = world.bees[0].velocity;
    }
    EXPECT_GT(length(last), 1.5 * length(first));
    EXPECT_LT(dot(unit(last), unit(first)), 0.99);
    EXPECT_GE(world.towers[0].damage_dealt, 1);
}

TEST(Hive, StingsAFortifiedFlierInAMaze) {
    Level level = maze_level();
    level.rules.modifiers = {{.name = "fortified", .hp_factor = 2}};
    foe(level) = {.name = "foe", .hp = 1, .speed = 30, .flies = true};
    first_group(level).modifiers = {"fortified"};
    World world = hive_world(level, tile_centre(3, 1));
    send_wave(world);
    play_out(world);
    EXPECT_EQ(world.towers[0].damage_dealt, 2);
    EXPECT_EQ(world.pops, 1);
}

TEST(Allowed, ALevelListsItsEnemiesDefencesAndWaveCount) {
    Level level = small_level("deterrence");
    level.rules.allowed = {.towers = {"archer"}, .enemies = {"villager"}};
    level.rules.schedule.wave_count = 3;
    level.rules.economy.lives = 1000;
    World world = world_of(level);
    EXPECT_EQ(build_refusal(world, {20, 20}, "hive"), Refusal::not_allowed);
    EXPECT_EQ(build_refusal(world, {20, 20}, "archer"), Refusal::none);
    while (world.outcome == Outcome::playing) {
        step(world);
        for (const Enemy& enemy : world.enemies) ASSERT_EQ(enemy.type, 0);
    }
    EXPECT_EQ(world.waves_cleared, 3);
}

}  // namespace
}  // namespace trackwright
