#include "tracer/lanes/lanes.h"

#include <gtest/gtest.h>

#include <numbers>
#include <opencv2/imgproc.hpp>

#include "runtime/geometry/polyline.h"
#include "runtime/level/level_file.h"
#include "tests/support/places.h"
#include "tests/support/refusal.h"
#include "tracer/paint/paint.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/mat_view.h"
#include "tracer/trace.h"

namespace trackwright {
namespace {

/// Its routes are the exact middles of the lanes, from the inside out, each coming in along the straight.
Level track_source() { return load_level(source_path("maps/sources/track.json")); }

std::vector<Vec2> points_of(const Route& route) { return resampled(flatten(route.nodes).points, 4); }

double share_followed(const Route& lane, const Route& traced) {
    const std::vector<Vec2> line = flatten(traced.nodes).points;
    const std::vector<Vec2> points = points_of(lane);
    const auto followed = [&](Vec2 point) { return nearest_on_polyline(line, point).distance < 1; };
    return 1.0 * std::ranges::count_if(points, followed) / points.size();
}

/// Turns about `centre`, positive when clockwise.
double laps_about(const Route& route, Vec2 centre) {
    const std::vector<Vec2> points = points_of(route);
    double angle = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        angle += std::atan2(cross(points[i - 1] - centre, points[i] - centre),
                            dot(points[i - 1] - centre, points[i] - centre));
    }
    return angle / (2 * std::numbers::pi);
}

TEST(Lanes, EachLaneOfAPaintedTrackIsLappedAtAnyAngle) {
    const Vec2 centre{610, 400};
    for (const double angle : {0.0, 0.4, std::numbers::pi / 2, 3.8}) {
        Level level = track_source();
        level.art.width = level.art.height = 1040;
        const auto turned = [&](Vec2 offset) {
            return offset * std::cos(angle) + perpendicular(offset) * std::sin(angle);
        };
        for (Route& lane : level.routes) {
            for (Node& node : lane.nodes) {
                node = {Vec2{520, 520} + turned(node.at - centre), turned(node.in), turned(node.out), node.width_px};
            }
        }
        const std::optional<Route> route = trace_lanes(paint(level, {.theme = "track"}).image, 3);
        ASSERT_TRUE(route) << angle;
        // A lap leaves out its lead-in, and the straight on which it changes lane.
        for (Route& lane : level.routes) {
            lane.nodes.erase(lane.nodes.begin(), lane.nodes.begin() + 2);
            EXPECT_EQ(share_followed(lane, *route), 1) << angle;
        }
        EXPECT_NEAR(laps_about(*route, {520, 520}), 3, 0.1) << angle;
    }
}

TEST(Lanes, TheRouteComesInByTheStraightAndChangesLaneGently) {
    const Route route = trace_lanes(load_image(source_path("maps/track.webp")), 3).value();
    EXPECT_LT(distance(route.nodes.front().at, {1280, 570}), 2);
    EXPECT_LT(distance(route.nodes.back().at, {1280, 658}), 2);
    Route laps = route;
    laps.nodes.pop_back();  // Where it turns back.
    const std::vector<Vec2> points = points_of(laps);
    for (std::size_t i = 2; i < points.size(); ++i) {
        ASSERT_GT(dot(unit(points[i] - points[i - 1]), unit(points[i - 1] - points[i - 2])), 0.995) << i;
    }
}

TEST(Lanes, GuidesChooseTheEndsAndTheOrder) {
    const std::vector<Vec2> guides{{0, 140}, {1280, 230}};
    const Route route = trace_lanes(load_image(source_path("maps/track.webp")), 3, guides).value();
    EXPECT_EQ(route.nodes.front().at, guides[0]);
    EXPECT_EQ(route.nodes.back().at, guides[1]);
    EXPECT_NEAR(route.nodes[1].at.y, 142, 1);
    EXPECT_NEAR(route.nodes[route.nodes.size() - 2].at.y, 230, 1);
}

TEST(Lanes, ARoundTrackWithoutLinesIsSharedEvenly) {
    cv::Mat pixels(400, 500, CV_8UC4, cv::Scalar(90, 160, 70, 255));
    cv::circle(pixels, {250, 200}, 140, {70, 70, 80, 255}, 60);
    const Route route = trace_lanes(image_from(pixels), 2).value();
    EXPECT_NEAR(distance(route.nodes.front().at, {250.5, 200.5}), 125, 1.5);
    EXPECT_NEAR(distance(route.nodes.back().at, {250.5, 200.5}), 155, 1.5);
    EXPECT_NEAR(laps_about(route, {250, 200}), -2, 0.01);
}

TEST(Lanes, TracingWithLanesLapsATrackAndWarnsOfAnythingElse) {
    EXPECT_NEAR(laps_about(trace(load_image(source_path("maps/track.webp")), {.lanes = 3}).routes.at(0), {610, 400}), 3,
                0.1);
    const Trace none = trace(blank_image(300, 200), {.lanes = 3});
    EXPECT_TRUE(none.routes.empty());
    EXPECT_EQ(none.warnings.size(), 1U);
}

TEST(Lanes, OtherPicturesHaveNoTrack) {
    EXPECT_FALSE(trace_lanes(load_image(source_path("maps/meadow.webp")), 3));
    EXPECT_FALSE(trace_lanes(blank_image(300, 200), 3));
    EXPECT_FALSE(trace_lanes(blank_image(1, 1), 3));
    EXPECT_TRUE(refuses([] { return trace_lanes(blank_image(1, 1), 33); }, "from 1 to 32"));
}

}  // namespace
}  // namespace trackwright
