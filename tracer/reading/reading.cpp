#include "tracer/reading/reading.h"

#include <limits>
#include <opencv2/imgproc.hpp>

#include "runtime/geometry/polyline.h"
#include "tracer/graph/bridges.h"
#include "tracer/graph/mask.h"
#include "tracer/graph/ridge.h"
#include "tracer/graph/tidy.h"

namespace trackwright::road_finding {
namespace {

/// Blurring, unlike closing, removes speckle without welding together two arms that nearly touch.
cv::Mat road_mask(const Layer& layer, const RoadColours& colours, double radius) {
    cv::Mat mask(layer.swatches.size(), CV_8UC1);
    std::transform(layer.swatches.ptr(), layer.swatches.ptr() + mask.total(), mask.ptr(),
                   [&](std::uint8_t swatch) { return colours[swatch]; });
    const double own_radius = radius / layer.step;
    const int box = 2 * std::max(1, cvRound(0.25 * own_radius)) + 1;
    cv::blur(mask, mask, {box, box}, {-1, -1}, cv::BORDER_REPLICATE);
    mask = mask > 127;
    fill_holes(mask, 1.0 * own_radius * own_radius);
    return mask;
}

RoadGraph stroked_graph(const Scene& scene, cv::Mat& mask, int step) {
    RoadGraph graph = ridge_graph(depth_map(mask), step);
    if (scene.strokes.empty()) return graph;
    // A thin brush would paint a link that is then dropped for being thin.
    const double least_radius = graph.edges.empty() ? 0 : 0.8 * graph.radius;
    for (const RoadStroke& stroke : scene.strokes) {
        draw_band(mask, step, stroke.points, std::max(stroke.radius_px, stroke.road ? least_radius : 0),
                  stroke.road ? 255 : 0);
    }
    return ridge_graph(depth_map(mask), step);
}

}  // namespace

Reading read_roads(const Scene& scene, const Layer& layer, const RoadColours& colours, double radius) {
    Reading reading{colours, road_mask(layer, colours, radius), layer.step};
    reading.graph = stroked_graph(scene, reading.mask, layer.step);
    prune(reading.graph);
    bridge_gaps(reading.graph, [&](Vec2 at) {
        const RoadStroke* stroke = stroke_at(scene, at);
        return stroke == nullptr || stroke->road;
    });
    merge_crossings(reading.graph);
    reading.network = find_network(reading.graph);
    if (reading.network.routes.empty()) return reading;
    const double mask_area = cv::countNonZero(reading.mask) * layer.step * layer.step;
    reading.cues = measure_cues(scene, reading.graph, reading.network, mask_area);
    reading.score = road_score(reading.cues);
    return reading;
}

RoadColours colours_along(const Scene& scene, std::span<const Line> roads, double radius) {
    std::array<double, 256> on{};
    std::array<double, 256> beside{};
    const auto count = [&](std::array<double, 256>& counts, Vec2 at) {
        if (scene.holds(at)) ++counts[scene.fine.swatches.at<std::uint8_t>(pixel_at(scene.pixels, at))];
    };
    for (const Line& road : roads) {
        for (std::size_t i = 0; i < road.size(); ++i) {
            if (road[i].guessed) continue;
            const Vec2 across = perpendicular(tangent_at(road, i, 3));
            for (const double side : {-1, 1}) {
                for (const double share : {0.1, 0.3, 0.5, 0.7})
                    count(on, road[i].at + across * (side * share * radius));
                for (const double share : {1.3, 1.6, 2.0})
                    count(beside, road[i].at + across * (side * (share * radius + 1)));
            }
        }
    }
    const double all_on = std::accumulate(on.begin(), on.end(), 1.0);
    const double all_beside = std::accumulate(beside.begin(), beside.end(), 1.0);
    RoadColours colours{};
    for (std::size_t swatch = 0; swatch < scene.palette.swatches.size(); ++swatch) {
        const double road = on[swatch] / all_on;
        const double ground = 1 * mix(beside[swatch] / all_beside, scene.palette.swatches[swatch].share, 0.3);
        colours[swatch] = cv::saturate_cast<std::uint8_t>(255 * road * road / (road * road + ground * ground));
    }
    return colours;
}

double distance_to(std::span<const Line> roads, Vec2 point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const Line& road : roads) nearest = std::min(nearest, distance(road[nearest_spot(road, point)].at, point));
    return nearest;
}

double share_near(std::span<const Line> roads, std::span<const Line> others, double reach) {
    double near = 0;
    double all = 0;
    for (const Line& road : roads) {
        for (const Spot& spot : respaced(road, 8)) {
            near += distance_to(others, spot.at) <= reach ? 1 : 0;
            ++all;
        }
    }
    return near / all;
}

}  // namespace trackwright::road_finding
