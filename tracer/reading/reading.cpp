#include "tracer/reading/reading.h"

#include <limits>
#include <opencv2/imgproc.hpp>

#include "tracer/graph/bridges.h"
#include "tracer/graph/mask.h"
#include "tracer/graph/ridge.h"
#include "tracer/graph/tidy.h"
#include "tracer/reading/swatch_shares.h"

namespace trackwright::road_finding {
namespace {

/// In half widths. A longer run of road along the frame is not leaving by it.
constexpr double widest_gate = 6;

// For guessing a road over its own colour, under something else, and over open ground.
constexpr double road_toll = least_toll;
constexpr double covered_toll = 0.8;
constexpr double open_toll = 2.2;

/// Sun and shade change a road's tone by less than this.
constexpr double like_tones = 25;

/// Fills in the reading's depth and graph, from its mask and the user's strokes.
void find_ridges(const Scene& scene, Reading& reading, double radius) {
    const auto measure = [&] {
        reading.depth = depth_map(reading.mask, widest_gate * radius / reading.step);
        reading.graph = ridge_graph(reading.depth, reading.step);
    };
    measure();
    if (scene.strokes.empty()) return;
    // A thin brush would paint a link that is then dropped for being thin.
    const double least_radius = reading.graph.edges.empty() ? 0 : 0.8 * reading.graph.radius;
    for (const RoadStroke& stroke : scene.strokes) {
        draw_band(reading.mask, reading.step, stroke.points, std::max(stroke.radius_px, stroke.road ? least_radius : 0),
                  stroke.road ? 255 : 0);
    }
    measure();
}

Tone mean_tone(const Scene& scene, const Line& line) {
    Tone sum;
    float count = 0;
    for (const Spot& spot : line) {
        if (spot.guessed) continue;
        sum += scene.palette.swatches[scene.swatch_at(spot.at)].tone;
        ++count;
    }
    return sum / std::max(count, 1.0F);
}

Toll toll_for(const Scene& scene, const Reading& reading) {
    return [&scene, &reading, openness = open_ground(scene, reading.graph)](Vec2 at) {
        if (scene.ruled_out.at<std::uint8_t>(pixel_at(scene.ruled_out, at)) != 0)
            return std::numeric_limits<double>::infinity();
        const std::uint8_t swatch = scene.swatch_at(at);
        return mix(mix(covered_toll, open_toll, openness[swatch]), road_toll, reading.colours[swatch] / 255.0);
    };
}

}  // namespace

// Blurring, unlike closing, removes speckle without welding together two arms that nearly touch.
cv::Mat road_mask(const Layer& layer, const RoadColours& colours, double radius) {
    cv::Mat mask(layer.swatches.size(), CV_8UC1);
    std::transform(layer.swatches.ptr(), layer.swatches.ptr() + mask.total(), mask.ptr(),
                   [&](std::uint8_t swatch) { return colours[swatch]; });
    const double own_radius = radius / layer.step;
    const int box = 2 * std::max(1, cvRound(own_radius / 4)) + 1;
    cv::blur(mask, mask, {box, box}, {-1, -1}, cv::BORDER_REPLICATE);
    mask = mask > 127;
    fill_holes(mask, own_radius * own_radius);
    return mask;
}

Reading read_roads(const Scene& scene, const Layer& layer, const RoadColours& colours, double radius) {
    return read_mask(scene, {.colours = colours, .mask = road_mask(layer, colours, radius), .step = layer.step},
                     radius);
}

Reading read_mask(const Scene& scene, Reading reading, double radius) {
    find_ridges(scene, reading, radius);
    prune(reading.graph);
    bridge_gaps(reading.graph, toll_for(scene, reading));
    merge_crossings(reading.graph);
    drop_rungs(reading.graph);
    const LookAlike look_alike = [&](const Line& a, const Line& b) {
        return cv::norm(mean_tone(scene, a) - mean_tone(scene, b)) < like_tones;
    };
    reading.network = find_network(reading.graph, look_alike);
    if (reading.network.routes.empty()) return reading;
    const double mask_area = cv::countNonZero(reading.mask) * reading.step * reading.step;
    reading.cues = measure_cues(scene, reading.graph, reading.network, mask_area);
    reading.score = road_score(reading.cues);
    // After scoring, or the many strips of ground between a road's arms would add up to outscore it.
    add_separate_roads(reading.network, reading.graph, look_alike);
    return reading;
}

double distance_to(std::span<const Line> roads, Vec2 point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const Line& road : roads) nearest = std::min(nearest, distance(road[nearest_spot(road, point)].at, point));
    return nearest;
}

double share_near(std::span<const Line> roads, std::span<const Line> others, double reach) {
    constexpr std::size_t stride = 6;
    constexpr double longest_step = 3;
    const auto passes = [&](const Line& line, Vec2 point) {
        for (std::size_t i = 0; i < line.size();) {
            const double beyond = distance(line[i].at, point) - reach;
            if (beyond <= 0) return true;
            i += 1 + static_cast<std::size_t>(beyond / longest_step);
        }
        return false;
    };
    double near = 0;
    double all = 0;
    for (const Line& road : roads) {
        for (std::size_t i = 0; i < road.size(); i += stride, ++all) {
            near += std::ranges::any_of(others, [&](const Line& other) { return passes(other, road[i].at); }) ? 1 : 0;
        }
    }
    return near / all;
}

}  // namespace trackwright::road_finding
