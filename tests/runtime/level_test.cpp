#include <gtest/gtest.h>

#include <numbers>
#include <random>

#include "runtime/fields/walk.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_check.h"
#include "runtime/level/level_fields.h"
#include "tests/support/small_level.h"

namespace trackwright {
namespace {

testing::AssertionResult reports(const Level& level, Severity severity, const std::string& words) {
    std::string all;
    for (const Problem& problem : level_problems(level)) {
        const std::string line = problem.place + ": " + problem.message;
        if (problem.severity == severity && line.find(words) != std::string::npos) return testing::AssertionSuccess();
        all += line + '\n';
    }
    return testing::AssertionFailure() << "the problems were:\n" << all;
}

TEST(Cells, ANewLevelHasAbout260AtAnySize) {
    EXPECT_EQ(cell_layout(small_level()).count(), 260U);
    for (const Art& art : {Art{.width = 600, .height = 400}, Art{.width = 3840, .height = 2160}}) {
        EXPECT_NEAR(static_cast<double>(cell_layout(new_level(art, {})).count()), 260, 20);
    }
}

TEST(Cells, ACentreWithinTheClearanceOfAnyRouteIsNotBuildable) {
    for (unsigned seed = 0; seed < 10; ++seed) {
        std::mt19937 random(seed);
        Level level = small_level();
        std::vector<Vec2> corners(5);
        for (Vec2& at : corners)
            at = {static_cast<double>(random() % 800) + 0.3, static_cast<double>(random() % 520) + 0.3};
        level.routes.push_back({.nodes = nodes_through(corners, 10, NodeKind::corner)});
        const std::vector<Vec2> first = flatten(level.routes[0].nodes).points;
        const Cells cells = derive_cells(level);
        for (std::size_t i = 0; i < cells.footing.size(); ++i) {
            const Vec2 centre = cells.layout.centre(cells.layout.cell(i));
            const double gap =
                std::min(nearest_on_polyline(first, centre).distance, nearest_on_polyline(corners, centre).distance);
            ASSERT_EQ(cells.footing[i], gap <= 20 ? Footing::route : Footing::buildable) << "seed " << seed;
        }
    }
}

TEST(Cells, AWideRoadClaimsMoreThanTheClearance) {
    Level level = small_level();
    EXPECT_EQ(derive_cells(level).at({5, 1}), Footing::buildable);
    for (Node& node : level.routes[0].nodes) node.width_px = 70;
    EXPECT_EQ(derive_cells(level).at({5, 1}), Footing::route);
}

TEST(Cells, TheLatestStrokeOutranksAllElse) {
    Level level = small_level();
    level.ground.blocked.push_back({{{0, 0}, {120, 0}, {120, 40}, {0, 40}}});
    EXPECT_EQ(derive_cells(level).at({1, 0}), Footing::blocked);
    level.ground.strokes.push_back({.points = {{60, 20}, {60, 100}}, .buildable = true});
    level.ground.strokes.push_back({.points = {{60, 60}}, .buildable = false});
    const Cells cells = derive_cells(level);
    EXPECT_EQ(cells.at({1, 0}), Footing::buildable);
    EXPECT_EQ(cells.at({1, 1}), Footing::blocked);
    EXPECT_EQ(cells.at({1, 2}), Footing::buildable);
    EXPECT_EQ(cells.at({2, 0}), Footing::blocked);
}

TEST(Cells, AnOutlineOfManyCornersBlocksJustWhatItHolds) {
    Level level = small_level();
    level.routes.clear();
    level.ground.grid.cell_px = 10;
    std::vector<Vec2>& star = level.ground.blocked.emplace_back().outline;
    for (int i = 0; i < 1000; ++i) {
        const double angle = i * std::numbers::pi / 500;
        star.push_back(Vec2{400, 260} + Vec2{std::cos(angle), std::sin(angle)} * (160 + 90 * std::sin(7 * angle)));
    }
    const Cells cells = derive_cells(level);
    for (std::size_t i = 0; i < cells.footing.size(); ++i) {
        const bool inside = polygon_contains(star, cells.layout.centre(cells.layout.cell(i)));
        ASSERT_EQ(cells.footing[i], inside ? Footing::blocked : Footing::buildable) << i;
    }
}

TEST(Cells, TilesReplaceRoutes) {
    Level level = small_level();
    level.ground.tiles = {"S=#."};
    const Cells cells = derive_cells(level);
    EXPECT_EQ(cells.at({1, 0}), Footing::route);
    EXPECT_EQ(cells.at({2, 0}), Footing::blocked);
    EXPECT_EQ(cells.buildable_count(), 257U);
}

TEST(Cells, AnOffsetKeepsEveryCentreInThePicture) {
    Level level = small_level();
    level.ground.grid.offset_px = {30, -75};
    EXPECT_EQ(cell_layout(level), (CellLayout{{-10, 5}, 40, 20, 13}));
}

TEST(Check, ANewLevelHasNoProblems) { EXPECT_TRUE(level_problems(small_level()).empty()); }

TEST(Check, FindsBrokenRoutes) {
    Level level = small_level();
    for (Node& node : level.routes[0].nodes) node.at.y += 1000;
    EXPECT_TRUE(reports(level, Severity::error, "outside the map"));
    level.routes[0].nodes.resize(1);
    EXPECT_TRUE(reports(level, Severity::error, "routes[0]: \"Route 1\" needs at least two nodes"));
    level.routes.clear();
    EXPECT_TRUE(reports(level, Severity::error, "no route"));
}

TEST(Check, FindsGroundWithNoRoom) {
    Level level = small_level();
    level.ground.clearance_px = 500;
    EXPECT_TRUE(reports(level, Severity::error, "no ground is left"));
    level.ground.placement = Placement::pads;
    EXPECT_TRUE(reports(level, Severity::error, "pads"));
}

TEST(Check, FindsFaultyWavesAndRules) {
    Level level = small_level();
    level.waves[0].groups[0].enemy = "nobody";
    level.waves[1].groups.clear();
    level.waves[2].groups[0].unknown.json = R"({"spacing": 3})";
    level.rules.enemies[0].children = {level.rules.enemies[0].name};
    EXPECT_TRUE(reports(level, Severity::error, "waves[0].groups[0].enemy: unknown enemy \"nobody\""));
    EXPECT_TRUE(reports(level, Severity::warning, "wave 2 is empty"));
    EXPECT_TRUE(reports(level, Severity::warning, "did you mean \"spacing_s\"?"));
    EXPECT_TRUE(reports(level, Severity::error, "cycle"));
}

TEST(Check, FindsWhatStopsPlay) {
    Level level = small_level();
    level.waves.clear();
    EXPECT_TRUE(reports(level, Severity::error, "waves: the level has no waves"));
}

TEST(Renaming, UpdatesEveryReference) {
    Level level = small_level();
    level.waves[0].groups[0].route = "Route 1";
    rename_in(&level, "enemy", level.waves[0].groups[0].enemy, "imp");
    rename_in(&level, "route", "Route 1", "North");
    EXPECT_EQ(level.waves[0].groups[0].enemy, "imp");
    EXPECT_EQ(level.waves[0].groups[0].route, "North");
    EXPECT_TRUE(level_problems(level).empty());
}

}  // namespace
}  // namespace trackwright
