#include <gtest/gtest.h>

#include <random>

#include "editor/routes/route_commands.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_file.h"
#include "runtime/sim/game.h"
#include "tests/editor/desk.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

double distance_to(const std::vector<Node>& nodes, Vec2 point) {
    return nearest_on_polyline(flatten(nodes).points, point).distance;
}

Footing footing_at(const Level& level, Vec2 point) {
    return derive_cells(level).at(*cell_layout(level).cell_at(point));
}

Level curved_level() {
    Level level = small_level();
    level.routes[0].nodes =
        nodes_through(std::vector<Vec2>{{20, 100}, {300, 300}, {500, 100}, {780, 400}}, 20, NodeKind::automatic);
    return level;
}

/// As when a picture is opened.
void trace_picture(Desk& desk, const Level& drawn = small_level()) {
    desk.art = std::make_shared<const Image>(plain_art(drawn));
    desk.tools.tracing.request_for_last_edit(desk);
    desk.tools.tracing.finish(desk);
    desk.tools.choose(ToolKind::guides);
}

Level routeless_level() { return new_level({.width = 800, .height = 520}, {}); }

TEST(NodeTool, ADragIsOneNamedStepAndTheCellsFollow) {
    Desk desk;
    ASSERT_EQ(footing_at(desk.level(), {740, 180}), Footing::buildable);
    desk.drag({{661, 101}}, {{700, 150}, {741, 181}});
    EXPECT_EQ(desk.nodes()[1].at, (Vec2{740, 180}));
    EXPECT_TRUE(desk.level().routes[0].edited);
    EXPECT_EQ(footing_at(desk.level(), {740, 180}), Footing::route);
    EXPECT_EQ(desk.document.undo_name(), "Move node");
    desk.document.undo();
    EXPECT_EQ(desk.level(), small_level());
    EXPECT_FALSE(desk.document.modified());
}

TEST(NodeTool, AClickOnlySelectsAndEscapeCancelsADrag) {
    Desk desk;
    desk.drag({{660, 100}}, {{661, 101}});
    EXPECT_EQ(desk.selection.nodes, (NodeSet{{0, 1}}));
    desk.hold({{660, 100}}, {{500, 40}});
    EXPECT_NE(desk.level(), small_level());
    EXPECT_TRUE(desk.tools.press("Escape"));
    desk.drag({{500, 40}}, {{400, 40}});
    EXPECT_EQ(desk.level(), small_level());
    EXPECT_EQ(desk.document.undo_name(), "");
}

TEST(NodeTool, ABoxSelectsManyAndArrowsNudgeThem) {
    Desk desk;
    desk.drag({{600, 50}}, {{720, 300}});
    desk.click({.at = {140, 260}, .shift = true});
    EXPECT_EQ(desk.selection.nodes, (NodeSet{{0, 1}, {0, 2}, {0, 3}}));
    desk.tools.press("Shift+Right");
    desk.tools.press("Up");
    EXPECT_EQ(desk.nodes()[2].at, (Vec2{670, 259}));
    EXPECT_EQ(desk.nodes()[4].at, (Vec2{140, 420}));
}

TEST(NodeTool, ARightClickSelectsForTheMenuAndKeepsASelectionThatItIsIn) {
    Desk desk;
    desk.tools.choose(ToolKind::nodes);
    desk.tools.point({.at = desk.nodes()[1].at, .right_clicked = true});
    EXPECT_EQ(desk.selection.nodes, (NodeSet{{0, 1}}));
    select_all_nodes(desk);
    desk.tools.point({.at = desk.nodes()[1].at, .right_clicked = true});
    EXPECT_EQ(desk.selection.nodes.size(), desk.nodes().size());
    EXPECT_FALSE(desk.document.modified());
}

TEST(NodeTool, InsertingKeepsTheShape) {
    Desk desk(curved_level());
    const std::vector<Node> before = desk.nodes();
    desk.click({.at = point_on(cubic_between(before[1], before[2]), 0.4), .double_clicked = true});
    ASSERT_EQ(desk.nodes().size(), 5U);
    for (const Vec2 point : flatten(desk.nodes()).points) EXPECT_LT(distance_to(before, point), 0.15);
}

TEST(NodeTool, HandlesStayInLineUnlessAltBreaksThem) {
    Desk desk(curved_level());
    desk.click({{300, 300}});
    desk.drag({desk.nodes()[1].at + desk.nodes()[1].out}, {{360, 360}});
    const Node smooth = desk.nodes()[1];
    EXPECT_NEAR(dot(unit(smooth.in), unit({60, 60})), -1, 1e-4);
    desk.drag({.at = {360, 360}, .alt = true}, {{380, 280}});
    EXPECT_EQ(desk.nodes()[1].in, smooth.in);
    EXPECT_EQ(desk.nodes()[1].kind, NodeKind::corner);
}

TEST(NodeTool, CtrlInvertsSnapping) {
    Desk desk;
    desk.drag({.at = {660, 100}, .ctrl = true}, {{707, 53}});
    EXPECT_EQ(desk.nodes()[1].at, (Vec2{700, 60}));
    desk.tools.settings.snap = Snap::grid;
    desk.drag({.at = {700, 60}, .ctrl = true}, {{611, 33}});
    EXPECT_EQ(desk.nodes()[1].at, (Vec2{611, 33}));
}

TEST(PenTool, DrawsDropsAPointAndCancels) {
    Desk desk(routeless_level());
    for (const Vec2 at : {Vec2{0, 50}, {200, 80}, {400, 300}, {500, 500}}) desk.click({at});
    desk.tools.press("Backspace");
    desk.tools.press("Enter");
    ASSERT_EQ(desk.nodes().size(), 3U);
    EXPECT_NE(desk.nodes()[1].out, Vec2{});
    for (const Vec2 at : {Vec2{0, 450}, {200, 480}}) desk.click({at});
    desk.tools.press("Escape");
    desk.tools.finish();
    EXPECT_EQ(desk.level().routes.size(), 1U);
}

TEST(PenTool, ABranchSharesItsTrunk) {
    Desk desk;
    desk.tools.choose(ToolKind::pen);
    desk.click({{660, 260}});
    desk.click({{790, 260}});
    desk.tools.choose(ToolKind::nodes);
    ASSERT_EQ(desk.nodes(1).size(), 4U);
    desk.drag({{660, 100}}, {{600, 60}});
    EXPECT_EQ(desk.nodes(0)[1].at, (Vec2{600, 60}));
    EXPECT_EQ(desk.nodes(1)[1].at, (Vec2{600, 60}));
    desk.drag({.at = {600, 60}, .alt = true}, {{560, 30}});
    EXPECT_NE(desk.nodes(0)[1].at, desk.nodes(1)[1].at);
}

TEST(RouteEdits, SplitJoinRenameAndDeleteKeepWavesValid) {
    Level start = small_level();
    start.waves[0].groups[0].route = "Route 1";
    Desk desk(start);
    const auto named = [&] { return desk.level().waves[0].groups[0].route; };
    desk.click({{660, 260}});
    split_at_selection(desk);
    EXPECT_EQ(desk.nodes(0).size() + desk.nodes(1).size(), 7U);
    desk.click({{660, 260}});
    join_selection(desk);
    ASSERT_EQ(desk.level().routes.size(), 1U);
    EXPECT_EQ(desk.nodes(), start.routes[0].nodes);
    desk.document.edit("Rename", [](Level& level) { rename_route(level, 0, "Rivière"); });
    EXPECT_EQ(named(), "Rivière");
    duplicate_selected_route(desk);
    EXPECT_TRUE(refuses([&] { desk.document.edit("Rename", [](Level& level) { rename_route(level, 1, "Rivière"); }); },
                        "already"));
    select_route(desk, 0);
    delete_selected_route(desk);
    EXPECT_EQ(named(), "");
}

TEST(RouteEdits, LeadInsLeaveTheMapOnce) {
    Desk desk;
    lead_selected_route_in(desk);
    lead_selected_route_in(desk);
    ASSERT_EQ(desk.nodes().size(), 8U);
    EXPECT_EQ(desk.nodes().front().at, (Vec2{-40, 100}));
    EXPECT_EQ(desk.nodes().back().at, (Vec2{840, 420}));
}

TEST(RouteEdits, ScalingKeepsTheCells) {
    Level level = small_level();
    scale_level(level, {1600, 1040});
    EXPECT_EQ(level.routes[0].nodes[1].at, (Vec2{1320, 200}));
    EXPECT_EQ(level.pixels_per_unit, 2);
    EXPECT_EQ(derive_cells(level).footing, derive_cells(small_level()).footing);
}

TEST(GroundTools, BrushesPadsAndTiles) {
    Desk desk;
    desk.tools.choose(ToolKind::ground_brush);
    desk.drag({{60, 20}}, {{140, 20}, {220, 20}});
    EXPECT_EQ(footing_at(desk.level(), {140, 20}), Footing::blocked);
    desk.click({.at = {310, 110}, .shift = true});
    EXPECT_EQ(footing_at(desk.level(), {300, 100}), Footing::buildable);

    desk.tools.choose(ToolKind::pads);
    desk.click({{50, 200}});
    desk.click({{400, 340}});
    desk.drag({{50, 200}}, {{70, 210}});
    desk.tools.point({.at = {400, 340}, .right_clicked = true});
    EXPECT_EQ(desk.level().ground.pads, (std::vector<Vec2>{{70, 210}}));
    EXPECT_EQ(desk.level().ground.placement, Placement::pads);

    desk.tools.choose(ToolKind::tiles);
    desk.drag({{20, 180}}, {{700, 500}});
    for (const auto& [letter, at] : {std::pair(tile::source, Vec2{20, 180}), {tile::exit, {700, 500}}}) {
        desk.tools.settings.tile = letter;
        desk.click({at});
    }
    EXPECT_TRUE(compile_game(desk.level())->finds_ways()) << "a slanting drag must leave a road that can be walked";
}

TEST(Tracing, APictureArrivesTracedAndTheRouteFollowsAGuideLive) {
    Desk desk(routeless_level());
    trace_picture(desk);
    ASSERT_EQ(desk.level().routes.size(), 1U);
    EXPECT_EQ(desk.document.undo_name(), "");
    const Level traced = desk.level();
    desk.hold({desk.nodes().back().at}, {{400, 260}});
    EXPECT_LT(distance(desk.nodes().back().at, {400, 260}), 4);
    desk.tools.point({{400, 260}});
    EXPECT_EQ(desk.document.undo_name(), "Move guide");
    EXPECT_FALSE(desk.level().routes[0].edited);
    desk.document.undo();
    EXPECT_EQ(desk.level(), traced);
}

TEST(Tracing, TwoClicksStartARouteAndGuidesKeepTheirOrder) {
    Desk desk(routeless_level());
    desk.art = std::make_shared<const Image>(plain_art());
    desk.tools.tracing.finish(desk);
    desk.tools.choose(ToolKind::guides);
    for (const Vec2 at : {Vec2{5, 100}, {795, 420}, {400, 420}, {400, 100}, {400, 260}}) desk.click({at});
    desk.tools.point({.at = {400, 420}, .right_clicked = true});
    EXPECT_EQ(desk.level().routes.at(0).guides, (std::vector<Vec2>{{5, 100}, {400, 100}, {400, 260}, {795, 420}}));
    EXPECT_LT(distance_to(desk.nodes(), {140, 340}), 3);
}

TEST(Tracing, HandEditsAreMarkedOffRoadAndNeverTracedAway) {
    Desk desk(routeless_level());
    trace_picture(desk);
    EXPECT_TRUE(desk.tools.tracing.off_road().empty());
    desk.tools.choose(ToolKind::nodes);
    desk.drag({.at = {400, 260}, .double_clicked = true}, {{400, 180}});
    desk.tools.tracing.finish(desk);
    EXPECT_FALSE(desk.tools.tracing.off_road().empty());
    const std::vector<Node> edited = desk.nodes();
    desk.tools.choose(ToolKind::guides);
    desk.drag({edited.front().at}, {{300, 100}});
    EXPECT_TRUE(desk.tools.settings.edits_in_way);
    desk.tools.tracing.request();
    desk.tools.tracing.finish(desk);
    EXPECT_EQ(desk.nodes(), edited);
}

TEST(Tracing, AStrokeAndItsRoutesAreOneStep) {
    Desk desk(routeless_level());
    trace_picture(desk);
    const Level before = desk.level();
    desk.tools.choose(ToolKind::road_brush);
    desk.tools.settings.brush_px = 60;
    desk.drag({.at = {800, 420}, .shift = true}, {{400, 420}});
    desk.tools.tracing.finish(desk);
    EXPECT_GT(distance_to(desk.nodes(), {700, 420}), 100);
    EXPECT_EQ(desk.document.undo_name(), "Mark not road");
    desk.document.undo();
    desk.tools.tracing.finish(desk);
    EXPECT_EQ(desk.level(), before);
}

TEST(Tracing, CancellingChangesNothing) {
    Desk desk(routeless_level());
    desk.art = std::make_shared<const Image>(plain_art());
    desk.tools.tracing.request();
    desk.tools.tracing.update(desk);
    EXPECT_TRUE(desk.tools.tracing.busy());
    desk.tools.tracing.cancel();
    desk.tools.tracing.finish(desk);
    EXPECT_EQ(desk.level(), routeless_level());
}

void edit_at_random(Desk& desk, std::mt19937& random) {
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto place = [&] {
        const Route* route = selected_route(desk);
        if (route == nullptr || below(3) == 0)
            return Vec2{static_cast<double>(below(9000)) / 10 - 50, static_cast<double>(below(6000)) / 10 - 40};
        const std::vector<Vec2> line = flatten(route->nodes, 2).points;
        return below(2) == 0 ? line[below(line.size())] : route->nodes[below(route->nodes.size())].at;
    };
    constexpr std::array commands{delete_selected_nodes,  snap_selection_to_grid, split_at_selection,
                                  join_selection,         reverse_selected_route, duplicate_selected_route,
                                  lead_selected_route_in, select_all_nodes};
    constexpr std::array kinds{ToolKind::nodes,        ToolKind::nodes, ToolKind::nodes, ToolKind::pen,
                               ToolKind::ground_brush, ToolKind::pads,  ToolKind::tiles};
    constexpr std::array keys{"Enter", "Escape", "Backspace", "Left", "Shift+Down", "]"};
    Pointer pointer{place()};
    for (bool* flag : {&pointer.double_clicked, &pointer.shift, &pointer.ctrl, &pointer.alt}) *flag = below(5) == 0;
    switch (below(9)) {
        case 0: desk.tools.choose(kinds[below(kinds.size())]); break;
        case 1: desk.tools.press(keys[below(keys.size())]); break;
        case 2:
            desk.tools.finish();
            if (selected_route(desk) != nullptr) commands[below(commands.size())](desk);
            break;
        case 3:
            desk.tools.finish();
            below(3) == 0 ? desk.document.redo() : desk.document.undo();
            break;
        case 4:
        case 5: desk.click(pointer); break;
        default: desk.drag(pointer, {place(), place()});
    }
    trim_selection(desk);
}

TEST(AnyEdits, UndoToTheStartRedoToTheEndAndSurviveTheFile) {
    const Level start = small_level();
    for (unsigned seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Desk desk(start);
        for (int step = 0; step < 120; ++step) edit_at_random(desk, random);
        desk.tools.finish();
        const Level end = desk.level();
        EXPECT_TRUE(parse_level(level_text(end, "."), ".") == end);
        int steps = 0;
        for (; !desk.document.undo_name().empty(); ++steps) desk.document.undo();
        EXPECT_GT(steps, 3);
        EXPECT_TRUE(desk.level() == start);
        EXPECT_FALSE(desk.document.modified());
        for (; steps > 0; --steps) desk.document.redo();
        EXPECT_TRUE(desk.level() == end);
    }
}

}  // namespace
}  // namespace trackwright
