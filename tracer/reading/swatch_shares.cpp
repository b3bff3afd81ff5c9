#include "tracer/reading/swatch_shares.h"

namespace trackwright::road_finding {
namespace {

/// Each swatch's share of the pixels seen at some distances to either side of roads.
class Tally {
public:
    Tally(const Scene& scene, std::vector<double> offsets)
        : scene_(scene), offsets_(std::move(offsets)), counts_(scene.palette.swatches.size()) {}

    void add(const Line& road, std::size_t stride) {
        for (std::size_t i = 0; i < road.size(); i += stride) {
            if (road[i].guessed) continue;
            const Vec2 across = perpendicular(tangent_at(road, i, 3));
            for (const double offset : offsets_) {
                count(road[i].at + across * offset);
                count(road[i].at - across * offset);
            }
        }
    }

    double share(std::size_t swatch) const { return counts_[swatch] / total_; }

    /// Of this swatch and those like it. One that is `reach` away in tone counts a quarter.
    double share_like(std::size_t swatch) const {
        constexpr double reach = 15;
        double sum = 0;
        for (std::size_t other = 0; other < counts_.size(); ++other) {
            const Tone difference = scene_.palette.swatches[swatch].tone - scene_.palette.swatches[other].tone;
            const double nearness = reach * reach / (reach * reach + difference.dot(difference));
            sum += counts_[other] * nearness * nearness;
        }
        return sum / total_;
    }

private:
    void count(Vec2 at) {
        if (!scene_.holds(at)) return;
        ++counts_[scene_.swatch_at(at)];
        ++total_;
    }

    const Scene& scene_;
    std::vector<double> offsets_;
    std::vector<double> counts_;
    double total_ = 1;
};

Tally flank_tally(const Scene& scene, double radius) {
    return {scene, {1.3 * radius + 1, 1.6 * radius + 1, 2 * radius + 1}};
}

}  // namespace

RoadColours colours_along(const Scene& scene, std::span<const Line> roads, double radius) {
    Tally on(scene, {0.1 * radius, 0.3 * radius, 0.5 * radius, 0.7 * radius});
    Tally beside = flank_tally(scene, radius);
    for (const Line& road : roads) {
        on.add(road, 1);
        beside.add(road, 1);
    }
    RoadColours colours{};
    for (std::size_t swatch = 0; swatch < scene.palette.swatches.size(); ++swatch) {
        // Like colours count a little, so that a stretch in shade can be found from one in the sun.
        const double road = mix(on.share(swatch), on.share_like(swatch), 0.15);
        const double ground = mix(beside.share(swatch), scene.palette.swatches[swatch].share, 0.3);
        colours[swatch] = cv::saturate_cast<std::uint8_t>(255 * road * road / (road * road + ground * ground));
    }
    return colours;
}

std::vector<double> open_ground(const Scene& scene, const RoadGraph& graph) {
    Tally beside = flank_tally(scene, graph.radius);
    for (const Edge& edge : graph.edges) beside.add(edge.line, 5);
    std::vector<double> openness(scene.palette.swatches.size());
    for (std::size_t swatch = 0; swatch < openness.size(); ++swatch) {
        openness[swatch] = std::min(1.0, beside.share_like(swatch) / 0.25);
    }
    return openness;
}

}  // namespace trackwright::road_finding
