#include "tracer/route/cost_grid.h"

#include <bit>
#include <limits>
#include <numbers>
#include <opencv2/imgproc.hpp>
#include <queue>
#include <utility>

#include "tracer/graph/mask.h"

namespace trackwright::road_finding {
namespace {

constexpr float edge_cost = 4;
constexpr float forbidden_cost = 300;

}  // namespace

cv::Mat cost_grid(const Scene& scene, const Reading& reading) {
    const Layer& layer = scene.coarse;
    const cv::Mat& depth = reading.depth;
    const auto full_depth = static_cast<float>(reading.graph.radius / reading.step * depth_per_pixel);
    const int stride = layer.step / reading.step;
    cv::Mat costs(layer.swatches.size(), CV_32FC1);
    for (int y = 0; y < costs.rows; ++y) {
        for (int x = 0; x < costs.cols; ++x) {
            const float here = depth.at<std::int16_t>(y * stride + 1, x * stride + 1);
            const float shallow = std::max(0.0F, 1 - here / full_depth);
            const float likeness = static_cast<float>(reading.colours[layer.swatches.at<std::uint8_t>(y, x)]) / 255;
            costs.at<float>(y, x) = here > 0 ? std::lerp(1.5F, edge_cost, shallow * shallow)
                                             : std::lerp(off_road_cost, edge_cost, likeness);
        }
    }
    cv::blur(costs, costs, {3, 3});
    for (const RoadStroke& stroke : scene.strokes) {
        draw_band(costs, layer.step, stroke.points, stroke.radius_px, stroke.road ? 1.5 : forbidden_cost);
    }
    for (const Edge& edge : reading.graph.edges) draw_band(costs, layer.step, points_of(edge.line), 0, 1);
    return costs;
}

std::vector<Vec2> cheapest_path(const Scene& scene, const cv::Mat& costs, Vec2 from, Vec2 to) {
    const double step = scene.coarse.step;
    const cv::Point start = pixel_at(costs, from / step);
    const cv::Point goal = pixel_at(costs, to / step);
    const cv::Rect inside({}, costs.size());
    cv::Mat_<float> totals(costs.size(), std::numeric_limits<float>::max());
    cv::Mat_<cv::Point> nexts(costs.size());
    // The bits of a positive float sort as it does, and whole numbers keep the heap quick.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open;
    const auto reach = [&](cv::Point at, float total) {
        totals(at) = total;
        // No step costs less than its length, so this is a safe guess at the rest (A*).
        const cv::Point rest = at - start;
        const float estimate = total + std::sqrt(static_cast<float>(rest.dot(rest)));
        open.push(std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U |
                  static_cast<unsigned>(at.y << 16 | at.x));
    };
    reach(goal, 0);
    cv::Mat_<std::uint8_t> settled(costs.size(), std::uint8_t{0});
    while (settled(start) == 0) {
        const cv::Point here(static_cast<int>(open.top() & 0xffffU), static_cast<int>(open.top() >> 16U & 0xffffU));
        open.pop();
        if (std::exchange(settled(here), 1) != 0) continue;
        for (const cv::Point move : {cv::Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const cv::Point there = here + move;
            if (!inside.contains(there) || settled(there) != 0) continue;
            const float span = move.x * move.y == 0 ? 1 : std::numbers::sqrt2_v<float>;
            const float total = totals(here) + span * (costs.at<float>(here) + costs.at<float>(there)) / 2;
            if (total >= totals(there)) continue;
            nexts(there) = here;
            reach(there, total);
        }
    }
    std::vector<Vec2> path{from};
    for (cv::Point at = start; at != goal; at = nexts(at)) {
        if (at != start) path.push_back(Vec2{at.x + 0.5, at.y + 0.5} * step);
    }
    path.push_back(to);
    return path;
}

}  // namespace trackwright::road_finding
