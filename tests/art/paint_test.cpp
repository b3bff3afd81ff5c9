#include "tracer/paint/paint.h"

#include <gtest/gtest.h>

#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_file.h"
#include "runtime/level/new_level.h"
#include "tests/support/places.h"
#include "tests/support/program.h"
#include "tests/support/refusal.h"
#include "tracer/overlay/overlay.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/pen.h"

namespace trackwright {
namespace {

using namespace raster;

Level level_through(const std::vector<Vec2>& points, int width = 520, int height = 340) {
    return new_level({.width = width, .height = height}, {{.nodes = nodes_through(points, 24, NodeKind::smooth)}});
}

Level straight_level() { return level_through({{0, 170}, {520, 170}}); }

Rgb colour_at(const Image& image, Vec2 at) {
    return colour_of(&image.rgba[(static_cast<int>(at.y) * image.width + static_cast<int>(at.x)) * 4]);
}

/// In the meadow theme.
bool is_road(Rgb colour) { return colour.red > colour.green && colour.green > colour.blue && colour.red > 140; }

TEST(Paint, TheRoadIsCentredOnTheRouteAtItsWidth) {
    const Image image = paint(straight_level(), {.scenery = 0}).image;
    double count = 0;
    double sum_y = 0;
    for (int row = 140; row < 200; ++row) {
        for (int column = 0; column < image.width; ++column) {
            const Vec2 at{column + 0.5, row + 0.5};
            if (!is_road(colour_at(image, at))) continue;
            ++count;
            sum_y += at.y;
        }
    }
    EXPECT_NEAR(sum_y / count, 170, 0.25);
    EXPECT_NEAR(count / image.width, 24, 2);
}

TEST(Paint, TheSeedAndThemeDecideThePicture) {
    const Level level = level_through({{0, 50}, {100, 70}}, 200, 130);
    std::vector<Image> seen{paint(level, {.seed = 2}).image};
    EXPECT_TRUE(paint(level, {.seed = 2}).image == seen[0]);
    for (const std::string_view theme : paint_themes()) {
        Image image = paint(level, {.theme = std::string(theme)}).image;
        EXPECT_EQ(std::ranges::count(seen, image), 0) << theme;
        seen.push_back(std::move(image));
    }
    EXPECT_TRUE(refuses([&] { return paint(level, {.theme = "medow"}); }, "did you mean \"meadow\""));
    EXPECT_TRUE(refuses([&] { return paint(level_through({{0, 0}, {9, 9}}, 16000, 16000)); }, "the limit"));
}

TEST(Paint, InventedSceneryLeavesRoadsPadsAndFreedGroundClear) {
    Level level = straight_level();
    level.ground.pads = {{20, 20}, {500, 320}};
    level.ground.strokes = {{.points = {{260, 10}}, .radius_px = 30, .buildable = true}};
    for (const std::uint64_t seed : {1, 2, 3}) {
        const Painting painting = paint(level, {.seed = seed});
        EXPECT_FALSE(painting.blocked.empty());
        std::vector<Vec2> clear = resampled(flatten(level.routes[0].nodes).points, 5);
        clear.insert(clear.end(), {{20, 20}, {500, 320}, {260, 10}});
        for (const BlockedArea& area : painting.blocked) {
            for (const Vec2 point : clear) EXPECT_FALSE(polygon_contains(area.outline, point)) << point.x;
        }
        EXPECT_GT(derive_cells(with_painting(level, painting, "art.png")).buildable_count(), 90U);
    }
}

TEST(Paint, ALevelsOwnBlockedGroundGetsTheOnlyScenery) {
    Level level = straight_level();
    level.ground.blocked = {{{{40, 20}, {200, 20}, {200, 70}, {40, 70}}}};
    const Painting painting = paint(level, {.theme = "snow"});
    const auto dark_share = [&](int left, int top) {
        int dark = 0;
        for (int y = top; y < top + 50; ++y) {
            for (int x = left; x < left + 160; ++x) dark += colour_at(painting.image, Vec2(x, y)).red < 150 ? 1 : 0;
        }
        return dark / (160.0 * 50);
    };
    EXPECT_TRUE(painting.blocked.empty());
    EXPECT_GT(dark_share(40, 20), 0.25);
    EXPECT_LT(dark_share(320, 20), 0.02);
    EXPECT_LT(dark_share(40, 280), 0.02);
}

TEST(Paint, TilesArePaintedAsRoadAndAMazeHasNone) {
    Level level = new_level({.width = 200, .height = 120}, {});
    level.ground.grid = {.cell_px = 40};
    level.ground.tiles = {"S==..", "..=..", "..==E"};
    const Image tiled = paint(level).image;
    for (std::size_t i = 0; i < 15; ++i) {
        const CellLayout layout = cell_layout(level);
        EXPECT_EQ(is_road(colour_at(tiled, layout.centre(layout.cell(i)))), level.ground.tiles[i / 5][i % 5] != '.')
            << i;
    }
    Level maze = straight_level();
    maze.ground.maze = true;
    const Image open = paint(maze).image;
    EXPECT_TRUE(is_road(colour_at(open, {3, 170})));
    EXPECT_FALSE(is_road(colour_at(open, {260, 170})));
}

TEST(Paint, TheCommandKeepsTheLevelsOwnArtUnlessForced) {
    const ScratchFolder folder;
    const std::string level = folder / "level.json";
    const std::string art = folder / "art.png";
    save_level(level_through({{0, 50}, {200, 70}}, 200, 130), level);
    ASSERT_EQ(run_trackwright({"paint", level, "-o", art, "--level", level}).exit_code, 0);
    EXPECT_TRUE(std::filesystem::equivalent(load_level(level).art.path, art));
    const std::string first = read_file(art);

    const ProgramResult refused = run_trackwright({"paint", level, "-o", folder / "." / "art.png", "--seed", "2"});
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_NE(refused.err.find("own art"), std::string::npos);
    EXPECT_EQ(run_trackwright({"paint", level, "-o", level, "--force"}).exit_code, 2);
    EXPECT_EQ(run_trackwright({"paint", level, "-o", folder / "new.png", "--level", art}).exit_code, 2);
    EXPECT_TRUE(read_file(art) == first);
    EXPECT_EQ(run_trackwright({"paint", level, "-o", art, "--seed", "2", "--force"}).exit_code, 0);
    EXPECT_FALSE(read_file(art) == first);
}

TEST(Overlay, ShowsRoutesCellsBlockedGroundAndDoubt) {
    Level level = straight_level();
    level.ground.blocked = {{{{0, 0}, {104, 0}, {104, 104}, {0, 104}}}};
    const TraceWarning doubt{.at = {400, 170}, .radius_px = 30};
    const Image overlay = draw_overlay(blank_image(520, 340), level, {&doubt, 1});
    const Cells cells = derive_cells(level);
    const Rgb bare = colour_at(overlay, {100, 180});
    EXPECT_GT(colour_at(overlay, {100, 170}).green, 200);
    EXPECT_GT(colour_at(overlay, cells.layout.centre({10, 10})).blue, bare.blue + 20);
    EXPECT_GT(colour_at(overlay, {50, 50}).red, colour_at(overlay, {50, 50}).blue + 20);
    EXPECT_GT(colour_at(overlay, {402, 199.5}).red + colour_at(overlay, {397, 199.5}).red, 2 * bare.red + 100);
    level.routes[0].nodes = reversed(level.routes[0].nodes);
    EXPECT_FALSE(draw_overlay(blank_image(520, 340), level, {&doubt, 1}) == overlay);
}

}  // namespace
}  // namespace trackwright
