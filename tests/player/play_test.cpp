#include <random>
#include <set>

#include "runtime/rules/rule_file.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/snapshot.h"
#include "runtime/view/figures/figures.h"
#include "runtime/view/wording.h"
#include "tests/player/seat.h"
#include "tests/sim/scenes.h"

namespace trackwright {
namespace {

constexpr Vec2 by_the_road{100, 140};
constexpr Vec2 further_on{300, 140};

Seat defended_desk() {
    Seat seat(small_level());
    seat.type("2");
    seat.click(by_the_road);
    seat.type(" ");
    return seat;
}

std::size_t count_of(const DrawList& list, DrawKind kind, Colour colour) {
    return std::count_if(list.commands.begin(), list.commands.end(),
                         [&](const DrawCommand& each) { return each.kind == kind && each.colour == colour; });
}

/// Whether a host could paint it.
testing::AssertionResult is_sound(const DrawList& list) {
    for (const DrawCommand& command : list.commands) {
        const auto points = list.points_of(command);
        if (!(command.size >= 0 && command.thickness >= 0)) return testing::AssertionFailure() << "a negative size";
        for (std::size_t i = 0; i < points.size(); ++i) {
            const auto corner = [&](std::size_t k) {
                return Vec2{points[k % points.size()].x, points[k % points.size()].y};
            };
            if (!std::isfinite(points[i].x + points[i].y))
                return testing::AssertionFailure() << "a point is not finite";
            if (command.kind == DrawKind::polygon &&
                cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i + 1)) < -0.05) {
                return testing::AssertionFailure()
                       << "a polygon of " << points.size() << " is not convex and clockwise";
            }
        }
    }
    return testing::AssertionSuccess();
}

TEST(Play, TenLongFramesEqualAHundredShortOnes) {
    Seat slow = defended_desk();
    Seat fast = defended_desk();
    for (int second = 1; second <= 5; ++second) {
        slow.wait(10);
        for (int frame = 0; frame < 100; ++frame) advance(fast.player, 0.01);
        EXPECT_EQ(slow.player.world.tick, 60 * second);
        EXPECT_EQ(state_hash(slow.player.world), state_hash(fast.player.world));
    }
}

TEST(Play, PauseAndTheMenuStopTheClockAndSpeedMultipliesIt) {
    Seat seat = defended_desk();
    for (const char* key : {"p", "h"}) {
        seat.type(key);
        EXPECT_EQ(advance(seat.player, 0.1), 0);
        seat.type(key);
    }
    seat.type("ff");
    EXPECT_EQ(advance(seat.player, 0.1), 24);
    seat.type("ff");
    EXPECT_EQ(advance(seat.player, 3600), 15);
}

TEST(Play, AClickBuildsAndAnotherUpgrades) {
    Seat seat(small_level());
    seat.type("1");
    seat.click(by_the_road);
    ASSERT_EQ(seat.player.world.towers.size(), 1U);
    EXPECT_EQ(seat.player.world.money, 100);
    seat.click(by_the_road);
    EXPECT_EQ(seat.player.world.towers[0].tiers[0], 1);
    seat.click(by_the_road);
    EXPECT_TRUE(shows(seat.drawn(), "Not enough money"));
    EXPECT_EQ(seat.player.replay.commands.size(), 2U);
}

TEST(Play, TheCardUpgradesTargetsAndSells) {
    Seat seat(small_level("layers"), {.sandbox = true});
    seat.type("1");
    seat.click(by_the_road);
    seat.press(seat.player.world.rules().towers[0].paths[1].tiers[0].title);
    EXPECT_EQ(seat.player.world.towers.at(0).tiers[1], 1);
    seat.type("wwqqq");
    EXPECT_EQ(seat.player.world.towers[0].tiers, (Tiers{2, 3}));
    EXPECT_TRUE(shows(seat.drawn(), "Only one path"));
    seat.press("First");
    EXPECT_EQ(seat.player.world.towers[0].priority, Priority::last);
    seat.press("Sell ");
    EXPECT_TRUE(seat.player.world.towers.empty());
    EXPECT_EQ(seat.player.hand.selected, 0U);
}

TEST(Play, ATowerWalksWhereItIsSent) {
    Seat seat(small_level("deterrence"));
    seat.type("1");
    seat.click(by_the_road);
    seat.press("Move");
    seat.click(further_on);
    seat.wait(50);
    ASSERT_EQ(seat.player.world.towers.size(), 1U);
    EXPECT_LT(distance(seat.player.world.towers[0].at, further_on), 21);
}

TEST(Play, TheGhostSaysWhyNot) {
    Level level = small_level("endless");
    level.ground.placement = Placement::free;
    Seat seat(level);
    seat.type("1");
    seat.click(further_on);
    for (const auto& [at, reason] : {std::pair{Vec2{3, 300}, "Too near the edge"},
                                     {{400, 102}, "Too near the route"},
                                     {further_on + Vec2{22, 0}, "Too near another tower"}}) {
        seat.hover(at);
        EXPECT_TRUE(shows(seat.drawn(), reason));
    }
    seat.hover({400, 180});
    EXPECT_FALSE(shows(seat.drawn(), "Too near"));
}

TEST(Play, AFingerPlacesWithTwoTaps) {
    Seat seat(small_level(), {}, {{{0, 0}, {390, 800}}});
    seat.touch = true;
    seat.press("75");
    seat.click(further_on);
    seat.click(by_the_road);
    EXPECT_TRUE(seat.player.world.towers.empty());
    EXPECT_TRUE(shows(seat.drawn(), "Tap again"));
    seat.click(by_the_road + Vec2{30, 0});
    ASSERT_EQ(seat.player.world.towers.size(), 1U);
    EXPECT_EQ(seat.player.world.towers[0].at, by_the_road);
}

TEST(Play, AClickOnTheHudNeverReachesTheMapUnderIt) {
    Seat seat(small_level());
    seat.stage.camera = {*place_of(seat.drawn(), "SCORE") - by_the_road, 1};
    seat.type("1");
    seat.click(by_the_road);
    EXPECT_TRUE(seat.player.world.towers.empty());
}

TEST(Play, HoveringShowsTheLeadAndTheAimKeyResetsTheHitRate) {
    Seat seat = defended_desk();
    seat.type({escape_key});
    seat.wait(12);
    seat.hover({400, 340});
    EXPECT_EQ(count_of(seat.drawn(), DrawKind::line, ink::gold), 0U);
    seat.hover(by_the_road);
    EXPECT_EQ(count_of(seat.drawn(), DrawKind::line, ink::gold), 1U);
    seat.wait(30);
    EXPECT_TRUE(shows(seat.drawn(), "100%"));
    seat.type("l");
    EXPECT_TRUE(shows(seat.drawn(), "No lead"));
    EXPECT_FALSE(shows(seat.drawn(), "100%"));
}

TEST(Play, DifficultyChangesAtOnceOnlyBeforeTheFirstWave) {
    Seat seat(small_level());
    seat.type("d");
    EXPECT_EQ(seat.player.world.difficulty.name, "hard");
    seat.type(" d");
    EXPECT_EQ(seat.player.world.wave, 1);
    seat.press("Easy");
    EXPECT_EQ(seat.player.world.difficulty.name, "easy");
    EXPECT_EQ(seat.player.world.wave, 0);
}

TEST(Play, APlaytestEndsWithoutCoveringTheMap) {
    Level level = small_level();
    level.rules.economy.lives = 1;
    Seat seat(level);
    seat.type(" fff");
    seat.wait(80);
    EXPECT_TRUE(shows(seat.drawn(), "Defeat"));
    seat.hover({400, 260});
    EXPECT_FALSE(seat.player.pointer_on_hud);
    seat.press("Try again");
    EXPECT_EQ(seat.player.world.outcome, Outcome::playing);
}

TEST(Play, TheShopHoldsWhatTheLevelAllowsHoweverMuch) {
    Level level = small_level();
    for (int i = 0; i < 20; ++i) level.rules.towers.push_back({.name = "extra" + std::to_string(i), .cost = 901 + i});
    Seat many(level);
    many.press("1/3");
    many.press("2/3");
    many.press("920");
    EXPECT_EQ(many.player.hand.building, 22U);

    level.rules.allowed.towers = {"tesla"};
    Seat few(level);
    few.type("12");
    EXPECT_EQ(few.player.hand.building, 2U);
}

TEST(Play, AReplayCanBeWatchedAndTakenOver) {
    Seat first = defended_desk();
    first.wait(30);
    first.type("u");
    first.wait(30);
    const Replay replay = recording(first.player);

    Seat watcher(small_level());
    replace_run(watcher.player, watcher.player.world, replay, 0);
    Seat taker = watcher;
    watcher.wait(60);
    EXPECT_EQ(state_hash_text(watcher.player.world), replay.state_hash);
    taker.wait(10);
    taker.type("l");
    ASSERT_EQ(taker.player.replay.commands.size(), 3U);
    EXPECT_EQ(taker.player.replay.commands.back().verb, Verb::aim);
}

TEST(Play, AnyInputDrawsSoundlyAndReplaysExactly) {
    std::mt19937 random(7);
    for (const std::string& rule_set : built_in_rule_names()) {
        for (const Vec2 size : {Vec2{1280, 720}, Vec2{390, 800}, Vec2{60, 40}}) {
            Seat seat(small_level(rule_set), {.sandbox = true}, {{{30, 20}, size}});
            for (int frame = 0; frame < 200; ++frame) {
                PlayerInput input{Vec2{30 + size.x * (random() % 1000) / 1000, 20}, true};
                input.pointer->y += size.y * (random() % 1000) / 1000;
                input.touch = random() % 8 == 0;
                const char key = player_keys[random() % player_keys.size()];
                if (key != 'r' && key != 'd') input.keys = key;
                handle_input(seat.player, input, seat.stage);
                advance(seat.player, 0.07);
                if (frame % 10 != 0) continue;
                ASSERT_TRUE(is_sound(seat.drawn())) << rule_set << ", frame " << frame;
            }
            const ReplayResult again = run_replay(seat.player.world.game, recording(seat.player));
            EXPECT_TRUE(again.refused.empty());
            EXPECT_EQ(state_hash(again.world), state_hash(seat.player.world)) << rule_set;
        }
    }
}

TEST(View, EveryShapeDiffersAndCreaturesFollowTheirStride) {
    const auto picture_of = [](Shape shape, double cycle) {
        DrawList list;
        const Look look{shape};
        draw_figure({&list, {}, 20}, costume_of(look, {}, 0), {cycle});
        EXPECT_TRUE(is_sound(list)) << static_cast<int>(shape);
        double digest = 0;
        for (const DrawPoint point : list.points) digest = digest * 0.99 + point.x + 3 * point.y;
        return digest;
    };
    std::set<double> pictures;
    for (int shape = 0; shape <= static_cast<int>(Shape::decoy); ++shape) {
        EXPECT_TRUE(pictures.insert(picture_of(Shape(shape), 0)).second) << shape;
        if (Shape(shape) >= Shape::gun) continue;
        EXPECT_NE(picture_of(Shape(shape), 0.21), picture_of(Shape(shape), 0)) << shape;
    }
}

TEST(View, ASpriteTurnsFromItsOwnFacingAndShowsOneFrame) {
    DrawList list;
    const Look look{.facing_deg = 270, .frames = 4};
    draw_figure({&list, {100, 100}, 10, {1, 0}}, costume_of(look, {{5}}, 0), {2.6});
    ASSERT_EQ(list.commands.size(), 1U);
    EXPECT_EQ(list.commands[0].picture, 5);
    // Its top edge, which it faces, now leads to the right.
    EXPECT_NEAR(list.points[0].x, 110, 1e-3);
    EXPECT_NEAR(list.points[1].x, 110, 1e-3);
    EXPECT_EQ(list.points[4].x, 0.5);
    EXPECT_EQ(list.points[5].x, 0.75);
}

TEST(View, ACrowdBecomesDotsAndARareEnemyDoesNot) {
    Seat seat(small_level());
    seat.player.world = crowded_world(10'000, 0);
    seat.player.world.enemies[5'000].type = 2;
    const DrawList list = seat.drawn();
    const auto& types = seat.player.world.rules().enemies;
    EXPECT_LT(list.commands.size(), 1'000U);
    EXPECT_GT(count_of(list, DrawKind::dots, colour_of(types[0].look)), 0U);
    EXPECT_GT(count_of(list, DrawKind::polygon, colour_of(types[2].look)), 0U);
}

TEST(Wording, TextIsCutAndWrappedBetweenCharacters) {
    EXPECT_EQ(fitted("ééééééé", 10, 30), "ééé...");
    EXPECT_EQ(fitted("a\nb", 10, 100), "a b");
    EXPECT_EQ(wrapped("one two three four five", 10, 50, 2), (std::vector<std::string>{"one two", "three fo..."}));
    EXPECT_EQ(amount_text(12'345), "12,345");
    EXPECT_EQ(amount_text(-2'500'000), "-2.5M");
}

}  // namespace
}  // namespace trackwright
