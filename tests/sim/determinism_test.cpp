// Whole games of random commands, under rules that mix every mechanism.
#include <cfenv>
#include <cstdlib>
#include <new>

#include "tests/sim/random_player.h"
#include "tests/sim/test_levels.h"
#include "tests/support/refusal.h"

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace trackwright {
namespace {

class RandomGame : public testing::TestWithParam<std::string> {
protected:
    std::shared_ptr<const Game> game = compile_game(mixed_level(GetParam()));
    Replay replay = random_game(game, 7);
    World world = new_world(game, replay.setup);
};

INSTANTIATE_TEST_SUITE_P(On, RandomGame, testing::Values("curves", "tiles", "maze"),
                         [](const auto& test) { return test.param; });

TEST_P(RandomGame, ItsReplayFileReproducesIt) {
    const ScratchFolder scratch;
    save_replay(replay, scratch / "run.json");
    const Replay loaded = load_replay(scratch / "run.json");
    EXPECT_EQ(loaded, replay);
    const ReplayResult result = run_replay(game, loaded);
    EXPECT_TRUE(result.refused.empty());
    EXPECT_EQ(state_hash_text(result.world), replay.state_hash);
    EXPECT_NE(random_game(game, 8).state_hash, replay.state_hash);
}

TEST_P(RandomGame, SnapshotsAndCopiesChangeNothing) {
    while (world.tick < replay.ticks) {
        world = world.tick % 2 == 0 ? load_world(game, save_world(world)) : World(world);
        play_until(world, replay, std::min(replay.ticks, world.tick + 37));
    }
    EXPECT_EQ(state_hash_text(world), replay.state_hash);
}

TEST_P(RandomGame, TheIndexAgreesWithAllPairsAtEveryTick) {
    World oracle = world;
    search_all_pairs(oracle);
    while (world.tick < replay.ticks) {
        step(oracle, commands_at(replay, world.tick));
        step(world, commands_at(replay, world.tick));
        ASSERT_EQ(state_hash(world), state_hash(oracle)) << "at tick " << world.tick;
    }
    EXPECT_LT(world.effort, oracle.effort);
}

TEST_P(RandomGame, NoEnemyJumpsWalksThroughATowerOrIsLostCount) {
    while (world.tick < replay.ticks) {
        step(world, commands_at(replay, world.tick));
        std::int64_t uncounted = std::ssize(world.enemies);
        for (const Spawner& spawner : world.spawners) uncounted += spawner.left;
        for (const LiveWave& wave : world.live_waves) uncounted -= wave.enemies_left;
        ASSERT_EQ(uncounted, 0);
        for (const Enemy& enemy : world.enemies) {
            ASSERT_LE(distance(enemy.at, enemy.was_at), 1.5 * plain_pace(world, enemy) + 1e-9);
            if (!game->level.ground.maze || (enemy.traits & trait::flying) != 0) continue;
            const Tower* tower = tower_at(world, enemy.at - enemy.offset);
            const bool blocks = tower != nullptr && !world.rules().towers[tower->type].on_road;
            ASSERT_FALSE(blocks && distance(tower->spot, enemy.at - enemy.offset) < 19.9) << "at tick " << world.tick;
        }
    }
}

TEST(SpatialGrid, FindsAllThatAPlainSearchDoesInOrder) {
    std::mt19937 random(3);
    const auto any = [&](unsigned below) { return static_cast<double>(random() % (10 * below)) / 10; };
    std::vector<Vec2> points(300);
    for (Vec2& point : points) point = {any(900) - 50, any(600) - 40};
    points[0] = {800, 520};
    const auto disc = [&](std::size_t item) {
        return SpatialGrid::Disc{points[item], item == 7 ? 5000 : item % 9 * 2.7};
    };
    SpatialGrid grid({800, 520});
    grid.fill(250, disc);
    for (std::size_t item = 250; item < points.size(); ++item) grid.add(disc(item));
    for (int trial = 0; trial < 500; ++trial) {
        const Vec2 centre{any(900) - 50, any(600) - 40};
        const double reach = any(trial % 10 == 0 ? 2000 : 100);
        std::vector<std::uint32_t> found;
        std::vector<std::uint32_t> expected;
        grid.for_each(grid.window(centre, reach), [&](std::uint32_t item) {
            if (distance(points[item], centre) <= reach + disc(item).radius) found.push_back(item);
        });
        for (std::uint32_t item = 0; item < points.size(); ++item) {
            const Vec2 at = points[item];
            const bool inside = at.x >= 0 && at.y >= 0 && at.x <= 800 && at.y <= 520;
            if (inside && distance(at, centre) <= reach + disc(item).radius) expected.push_back(item);
        }
        ASSERT_EQ(found, expected);
    }
}

TEST(Step, TowersWaitOnceATickHasMadeTooManyLooks) {
    Level level = small_level();
    level.ground.placement = Placement::free;
    level.rules.towers[0].radius = 4;
    level.rules.towers[0].attack.range = 5000;
    level.waves = {{.groups = {{.enemy = "grunt", .count = 200'000, .spacing_s = 0}}}};
    World world = world_of(level, {.sandbox = true});
    const std::vector<Vec2> spots = candidate_spots(*world.game, 0);
    for (std::size_t i = 0; i < 600; ++i) build(world, "gun", spots[i]);
    send_wave(world);
    step(world);
    EXPECT_GT(world.shots.size(), 400U);
    EXPECT_LT(world.shots.size(), 600U);
    step(world);
    EXPECT_EQ(world.accuracy.fired, 600);
}

TEST(Step, ASteadyTickAllocatesNothing) {
    Level level = mixed_level("curves");
    level.rules.schedule = {};
    level.waves = {
        {.groups = {{.enemy = "carrier", .count = 1000, .spacing_s = 0.5}, {.enemy = "herald", .count = 1000}}}};
    World world = world_of(level, {.sandbox = true});
    std::mt19937 random(1);
    while (world.towers.size() < 60) apply_command(world, random_command(world, random));
    send_wave(world);
    run(world, 12'000);
    const std::int64_t pops_before = world.pops;
    const std::size_t allocations_before = allocations;
    run(world, 600);
    EXPECT_EQ(allocations, allocations_before);
    EXPECT_GT(allocations_before, 0U);
    EXPECT_GT(world.pops, pops_before + 20);
}

TEST(NewWorld, RefusesAHostThatRoundsAnotherWay) {
    const auto game = compile_game(firing_range());
    std::fesetround(FE_UPWARD);
    EXPECT_THROW((void)new_world(game), std::logic_error);
    std::fesetround(FE_TONEAREST);
}

TEST(Snapshot, ThatIsDamagedOrOfAnotherLevelIsRefused) {
    const World world = first_attack(firing_range());
    const std::string bytes = save_world(world);
    for (std::size_t i = 0; i < bytes.size(); i += 8) {
        std::string damaged = bytes;
        damaged[i] ^= 1;
        EXPECT_TRUE(refuses([&] { (void)load_world(world.game, damaged); }, "snapshot")) << "byte " << i;
        EXPECT_TRUE(refuses([&] { (void)load_world(world.game, bytes.substr(0, i)); }, "snapshot"));
    }
    EXPECT_TRUE(refuses([&] { (void)load_world(compile_game(small_level()), bytes); }, "another level"));
}

TEST(Replay, ListsTheCommandsThatAnEditHasMadeIllegal) {
    Level level = firing_range();
    const Replay replay{.commands = {{.verb = Verb::build, .tower = "tower", .at = roadside},
                                     {.verb = Verb::send_wave, .tick = 5},
                                     {.verb = Verb::sell, .at = roadside, .tick = 800}},
                        .ticks = 800};
    EXPECT_TRUE(run_replay(compile_game(level), replay).world.towers.empty());
    level.routes = {route_through("Short", {{300, 160}, {500, 160}})};
    const ReplayResult result = run_replay(compile_game(level), replay);
    ASSERT_EQ(result.refused.size(), 2U);
    EXPECT_EQ(command_text(result.refused[0].command), "build \"tower\" at 400, 160");
    EXPECT_EQ(result.refused[0].refusal, Refusal::near_route);
    EXPECT_EQ(result.refused[1].refusal, Refusal::game_over);
}

TEST(Replay, ABadFileIsRefusedWithThePlace) {
    const auto refused = [](const std::string& commands, std::string_view words) {
        const std::string head = R"({"format": "trackwright-replay", "version": 1, "ticks": 9, "commands": [)";
        return refuses([&] { (void)parse_replay(head + commands + "]}"); }, words);
    };
    EXPECT_TRUE(refused(R"({"tick": 1, "do": "biuld"})", "commands[0].do"));
    EXPECT_TRUE(refused(R"({"tick": 5, "do": "aim"}, {"tick": 4, "do": "aim"})", "commands[1].tick"));
    EXPECT_TRUE(refused(R"({"tick": 10, "do": "aim"})", "after the recording ends"));
}

}  // namespace
}  // namespace trackwright
