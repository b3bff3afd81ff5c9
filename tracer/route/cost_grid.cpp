#include "tracer/route/cost_grid.h"

#include <limits>
#include <numbers>
#include <opencv2/imgproc.hpp>
#include <queue>

#include "runtime/geometry/polyline.h"
#include "tracer/graph/mask.h"
#include "tracer/tune.h"

namespace trackwright::road_finding {
namespace {

const float edge_cost = T("edgecost", 4);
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
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    totals(goal) = 0;
    open.emplace(0, goal.y * costs.cols + goal.x);
    while (true) {
        const auto [total, index] = open.top();
        open.pop();
        const cv::Point here(index % costs.cols, index / costs.cols);
        if (here == start) break;
        if (total > totals(here)) continue;
        for (const cv::Point move : {cv::Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const cv::Point there = here + move;
            if (!inside.contains(there)) continue;
            const float span = move.x * move.y == 0 ? 1 : std::numbers::sqrt2_v<float>;
            const float reached = total + span * (costs.at<float>(here) + costs.at<float>(there));
            if (reached >= totals(there)) continue;
            totals(there) = reached;
            nexts(there) = here;
            open.emplace(reached, there.y * costs.cols + there.x);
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
