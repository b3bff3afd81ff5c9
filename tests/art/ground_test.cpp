#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"
#include "runtime/level/new_level.h"
#include "tracer/ground/blocked_ground.h"
#include "tracer/paint/paint.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/mat_view.h"

namespace trackwright {
namespace {

const cv::Scalar grass(110, 175, 70, 255);
const std::vector<Route> straight_road{
    {.nodes = nodes_through(std::vector<Vec2>{{0, 260}, {800, 260}}, 40, NodeKind::corner)}};

/// Puts the straight road on an 800 by 520 picture first.
std::vector<BlockedArea> blocked_on(const cv::Mat& ground) {
    cv::line(ground, {0, 260}, {800, 260}, {215, 185, 130, 255}, 40);
    return find_blocked_ground(image_from(ground), straight_road);
}

bool covers(const std::vector<BlockedArea>& areas, Vec2 point) {
    return std::ranges::any_of(areas, [&](const BlockedArea& area) { return polygon_contains(area.outline, point); });
}

TEST(BlockedGround, AgreesWithThePaintersScenery) {
    const std::vector<Vec2> bends{{0, 380}, {200, 360}, {330, 160}, {520, 340}, {800, 200}};
    for (const std::string_view theme : paint_themes()) {
        Level level = new_level({}, {{.nodes = nodes_through(bends, 34, NodeKind::smooth)}});
        level.ground.grid.cell_px = 10;
        const Painting painting = paint(level, {.theme = std::string(theme)});
        const Cells truth = derive_cells(with_painting(level, painting, "art.png"));
        level.ground.blocked = find_blocked_ground(painting.image, level.routes);
        const Cells found = derive_cells(level);
        const auto share_kept = [&](Footing footing) {
            double kept = 0;
            for (std::size_t i = 0; i < truth.footing.size(); ++i) {
                kept += truth.footing[i] == footing && found.footing[i] == footing ? 1 : 0;
            }
            return kept / std::ranges::count(truth.footing, footing);
        };
        EXPECT_GT(share_kept(Footing::blocked), 0.85) << theme;
        EXPECT_GT(share_kept(Footing::buildable), 0.85) << theme;
    }
}

TEST(BlockedGround, ChequeredShadedAndGrainyGrassStaysOpen) {
    cv::Mat4b chequered(520, 800);
    cv::Mat4b shaded(520, 800);
    cv::Mat4b grainy(520, 800);
    cv::RNG random(1);
    for (int i = 0; i < 520 * 800; ++i) {
        const auto lit = [](double light) {
            return cv::Vec4b(grass[0] * light, grass[1] * light, grass[2] * light, 255);
        };
        chequered(i) = lit((i % 800 / 40 + i / 800 / 40) % 2 == 0 ? 1 : 0.82);
        shaded(i) = lit(0.45 + 0.75 * (i % 800) / 800);
        grainy(i) = lit(random.uniform(0.6, 1.3));
    }
    EXPECT_TRUE(blocked_on(chequered).empty());
    EXPECT_TRUE(blocked_on(shaded).empty());
    EXPECT_TRUE(blocked_on(grainy).empty());
}

TEST(BlockedGround, ALakeIsBlockedHoweverLargeButNotItsIsland) {
    cv::Mat ground(520, 800, CV_8UC4, grass);
    ground.rowRange(0, 240) = cv::Scalar(60, 140, 215, 255);
    cv::circle(ground, {400, 110}, 50, grass, cv::FILLED);
    const std::vector<BlockedArea> blocked = blocked_on(ground);
    EXPECT_TRUE(covers(blocked, {100, 100}));
    EXPECT_TRUE(covers(blocked, {0.5, 0.5}));
    EXPECT_FALSE(covers(blocked, {400, 110}));
    EXPECT_FALSE(covers(blocked, {400, 400}));
}

TEST(BlockedGround, PaintedPadsStayOpenWhileALoneRockDoesNot) {
    cv::Mat ground(520, 800, CV_8UC4, grass);
    for (int x = 100; x < 800; x += 120) cv::circle(ground, {x, 320}, 24, {150, 150, 150, 255}, cv::FILLED);
    cv::circle(ground, {300, 180}, 36, {90, 85, 95, 255}, cv::FILLED);
    const std::vector<BlockedArea> blocked = blocked_on(ground);
    for (int x = 100; x < 800; x += 120) EXPECT_FALSE(covers(blocked, Vec2(x, 320))) << x;
    EXPECT_TRUE(covers(blocked, {300, 180}));
}

TEST(BlockedGround, BlankPicturesOfAnyShapeHaveNone) {
    for (const auto& [width, height] : {std::pair{1, 1}, {3000, 1}, {2, 900}, {800, 520}}) {
        EXPECT_TRUE(find_blocked_ground(blank_image(width, height), straight_road).empty());
        EXPECT_TRUE(find_blocked_ground(blank_image(width, height), {}).empty());
    }
}

}  // namespace
}  // namespace trackwright
