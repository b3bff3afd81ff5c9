#include <gtest/gtest.h>

#include <random>

#include "runtime/geometry/curve.h"
#include "runtime/geometry/polyline.h"

namespace trackwright {
namespace {

std::vector<Node> random_curve(unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Vec2> points(6);
    for (Vec2& point : points) point = {static_cast<double>(random() % 900), static_cast<double>(random() % 600)};
    return nodes_through(points, 30, NodeKind::automatic);
}

TEST(Curve, FlatteningStaysWithinItsTolerance) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        const std::vector<Node> nodes = random_curve(seed);
        const FlatCurve flat = flatten(nodes, 0.1);
        for (std::size_t i = 0; i + 1 < nodes.size(); ++i) {
            for (int step = 0; step <= 40; ++step) {
                const Vec2 exact = point_on(cubic_between(nodes[i], nodes[i + 1]), step / 40.0);
                ASSERT_LE(nearest_on_polyline(flat.points, exact).distance, 0.1) << "seed " << seed;
            }
        }
    }
}

TEST(Curve, StraightLinesFlattenToTheirCorners) {
    const std::vector<Vec2> corners{{0, 0}, {100, 0}, {100, 50}};
    EXPECT_EQ(flatten(nodes_through(corners, 10, NodeKind::corner)).points, corners);
}

TEST(Curve, ReversingKeepsTheShape) {
    const std::vector<Node> nodes = random_curve(1);
    const std::vector<Vec2> forwards = flatten(nodes).points;
    const std::vector<Vec2> backwards = flatten(reversed(nodes)).points;
    EXPECT_EQ(backwards.front(), forwards.back());
    for (const Vec2 point : backwards) EXPECT_LT(nearest_on_polyline(forwards, point).distance, 1e-6);
}

TEST(Polyline, ResamplingGivesEqualSteps) {
    const std::vector<Vec2> line{{0, 0}, {0, 0}, {30, 0}, {30, 10}};
    EXPECT_EQ(resampled(line, 10), (std::vector<Vec2>{{0, 0}, {10, 0}, {20, 0}, {30, 0}, {30, 10}}));
}

TEST(Polyline, SimplifyingKeepsOnlyCorners) {
    const std::vector<Vec2> corners{{0, 0}, {100, 0}, {100, 50}, {20, 50}};
    EXPECT_EQ(simplified(resampled(corners, 5), 0.5), corners);
}

TEST(Polygon, ANotchIsOutside) {
    const std::vector<Vec2> shape{{0, 0}, {10, 0}, {10, 10}, {5, 3}, {0, 10}};
    EXPECT_TRUE(polygon_contains(shape, {5, 1}));
    EXPECT_FALSE(polygon_contains(shape, {5, 8}));
    EXPECT_FALSE(polygon_contains({}, {5, 1}));
}

}  // namespace
}  // namespace trackwright
