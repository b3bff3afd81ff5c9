#include "tracer/reading/growth.h"

#include <opencv2/imgproc.hpp>

namespace trackwright::road_finding {
namespace {

constexpr int most_tries = 6;
/// In score, for believing in one more colour.
constexpr double least_gain = 0.15;
/// In road widths. Across a shorter gap, a straight guess is as good.
constexpr double shortest_gap = 1.5;
/// Differences of tone.
constexpr double least_contrast = 8;
constexpr double widest_tolerance = 30;

/// Where a road was last seen, and the way it was going.
struct Stop {
    Vec2 at;
    Vec2 way;
};

/// The ends of the routes, and then both sides of each long gap.
std::vector<Stop> stops_of(const Reading& reading) {
    const RoadGraph& graph = reading.graph;
    const auto add = [&](std::vector<Stop>& stops, std::span<const Spot> before) {
        const Vec2 at = before.back().at;
        const auto back = std::find_if(before.rbegin(), before.rend(),
                                       [&](const Spot& spot) { return distance(spot.at, at) > 1.25 * graph.width(); });
        if (back != before.rend() && graph.frame_distance(at) > graph.width())
            stops.push_back({at, unit(at - back->at)});
    };
    std::vector<Stop> ends;
    std::vector<Stop> gaps;
    for (const Line& route : reading.network.routes) {
        for (const Line& line : {route, backwards(route)}) {
            add(ends, line);
            for (const std::span<const Spot> gap : guessed_runs(line)) {
                if (line_length(gap) > shortest_gap * graph.width()) add(gaps, {line.data(), gap.data() + 1});
            }
        }
    }
    ends.insert(ends.end(), gaps.begin(), gaps.end());
    return ends;
}

Tone tone_around(const Scene& scene, Vec2 centre, double reach) {
    Tone sum;
    for (const Vec2 offset : {Vec2{}, Vec2{reach, 0}, Vec2{-reach, 0}, Vec2{0, reach}, Vec2{0, -reach}})
        sum += tone_of(scene.pixels.at<cv::Vec4b>(pixel_at(scene.pixels, centre + offset)));
    return sum / 5;
}

/// The reading's mask and the patch of one colour that lies ahead of `stop`. Empty when that is ground, or road
/// already.
cv::Mat mask_with_patch(const Scene& scene, const Reading& reading, const Stop& stop) {
    const double radius = reading.graph.radius;
    const Vec2 seed = stop.at + stop.way * (1.8 * radius + 1);
    const cv::Point seed_pixel = pixel_at(reading.mask, seed / reading.step);
    if (!scene.holds(seed) || reading.mask.at<std::uint8_t>(seed_pixel) != 0) return {};
    const Tone tone = tone_around(scene, seed, 0.35 * radius);
    const auto contrast_beside = [&](Vec2 at) {
        const Vec2 aside = perpendicular(stop.way) * (1.5 * radius + 2);
        return std::max(cv::norm(tone - tone_around(scene, at + aside, 1)),
                        cv::norm(tone - tone_around(scene, at - aside, 1)));
    };
    const double contrast = std::min(contrast_beside(seed), contrast_beside(stop.at - stop.way * radius));
    if (contrast < least_contrast) return {};

    const double tolerance = std::min(contrast * 0.5, widest_tolerance);
    const Layer& layer = reading.step == 1 ? scene.fine : scene.coarse;
    RoadColours colours{};
    for (std::size_t i = 0; i < scene.palette.swatches.size(); ++i)
        colours[i] = cv::norm(scene.palette.swatches[i].tone - tone) < tolerance ? 255 : 0;
    cv::Mat patch = road_mask(layer, colours, radius);
    if (patch.at<std::uint8_t>(seed_pixel) == 0) return {};
    if (cv::floodFill(patch, seed_pixel, 1) > cv::countNonZero(reading.mask)) return {};
    return reading.mask | (patch == 1);
}

}  // namespace

std::optional<Reading> grown(const Scene& scene, const Reading& reading) {
    std::optional<Reading> best;
    std::vector<Vec2> tried;
    for (int tries = 0; tries < most_tries;) {
        const Reading& now = best ? *best : reading;
        const std::vector<Stop> stops = stops_of(now);
        const auto stop = std::ranges::find_if(stops, [&](const Stop& next) {
            return std::ranges::none_of(tried, [&](Vec2 at) { return distance(at, next.at) < now.graph.radius; });
        });
        if (stop == stops.end()) break;
        tried.push_back(stop->at);
        cv::Mat mask = mask_with_patch(scene, now, *stop);
        if (mask.empty()) continue;
        ++tries;
        Reading next =
            read_mask(scene, {.colours = now.colours, .mask = std::move(mask), .step = now.step}, now.graph.radius);
        if (!next.network.routes.empty() && next.score > now.score + least_gain) best = std::move(next);
    }
    return best;
}

}  // namespace trackwright::road_finding
