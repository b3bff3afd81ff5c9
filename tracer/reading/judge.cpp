#include "tracer/reading/judge.h"

#include "tracer/graph/ridge.h"

namespace trackwright::road_finding {
namespace {

/// A difference of tone that is plainly seen.
constexpr double plain_contrast = 10;

/// The cues that one place on the road gives.
struct CrossSection {
    double edges = 0;
    double symmetry = 0;
};

CrossSection cross_section(const Scene& scene, const Spot& spot, Vec2 across) {
    const auto tone = [&](double offset) {
        return tone_of(scene.pixels.at<cv::Vec4b>(pixel_at(scene.pixels, spot.at + across * offset)));
    };
    const auto gap = [](const Tone& a, const Tone& b) { return std::sqrt(static_cast<double>((a - b).dot(a - b))); };
    const double inner = std::max(0.0, 0.85 * spot.radius - 1.5);
    const double outer = 1.15 * spot.radius + 1.5;
    const Tone middle = tone(0);
    const double step = std::min(gap(tone(inner), tone(outer)), gap(tone(-inner), tone(-outer)));
    const Tone left = tone(1.25 * outer);
    const Tone right = tone(-1.25 * outer);
    const double contrast = gap(left, middle) + gap(right, middle);
    return {step / (step + plain_contrast + gap(tone(inner), tone(-inner))),
            1 - (gap(left, right) + 1) / (contrast + 1)};
}

/// From 0 for a colour channel that barely leads the others, to 1 for one that plainly does.
double tint(int lead) { return std::clamp((lead - 15) / 30.0, 0.0, 1.0); }

double spread_of(const std::vector<Vec2>& points) {
    const auto count = static_cast<double>(points.size());
    const Vec2 centre = std::accumulate(points.begin(), points.end(), Vec2{}) / count;
    double squares = 0;
    for (const Vec2 point : points) squares += length_squared(point - centre);
    return std::sqrt(squares / count);
}

}  // namespace

Cues measure_cues(const Scene& scene, const RoadGraph& graph, const Network& network, double mask_area) {
    Cues cues;
    std::vector<Vec2> places;
    double length = 0;
    double wobble = 0;
    for (const Line& road : network.roads) {
        length += line_length(road);
        cues.length += merit(graph, road);
        const Line line = respaced(road, std::max(2.0, graph.radius / 2));
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Spot& spot = line[i];
            places.push_back(spot.at);
            if (graph.frame_distance(spot.at) > 1.5 * graph.radius + 2) ++cues.inland;
            if (spot.guessed) continue;
            ++cues.seen;
            const CrossSection section = cross_section(scene, spot, perpendicular(tangent_at(line, i, 1)));
            cues.edges += section.edges;
            cues.symmetry += section.symmetry;
            const auto& colour = scene.pixels.at<cv::Vec4b>(pixel_at(scene.pixels, spot.at));
            cues.dry += 1 - tint(std::min(colour[1], colour[2]) - colour[0] - std::max(0, colour[1] - colour[2]));
            cues.bare += 1 - tint(colour[1] - std::max(colour[0], colour[2]) + 15);
            cues.evenness += evenness(spot, graph.radius);
            if (i > 0) wobble += std::abs(spot.radius - line[i - 1].radius) / graph.radius;
        }
    }
    const double seen = cues.seen + 1;
    for (double* cue : {&cues.edges, &cues.symmetry, &cues.evenness, &cues.dry, &cues.bare}) *cue /= seen;
    for (double* cue : {&cues.seen, &cues.inland}) *cue /= static_cast<double>(places.size());
    const Line& main = network.routes.front();
    cues.smooth = 1 / (1 + 10 * wobble / seen);
    cues.simple = std::min(1.0, merit(graph, main) / (cues.length + network.unwalked_merit + 1));
    cues.explained = std::min(1.0, length * cues.seen * graph.width() / mask_area);
    for (const Spot& end : {main.front(), main.back()}) cues.gates += graph.on_frame(end.at) && !end.guessed ? 0.5 : 0;
    cues.width = radius_plausibility(graph.radius);
    cues.spread = spread_of(places) / scene.side();
    cues.length /= scene.side();
    return cues;
}

double road_score(const Cues& cues) {
    const auto term = [](double weight, double cue) { return weight * std::log(cue + 0.05); };
    return term(2.5, cues.length) + term(1, cues.spread) + term(3, cues.evenness) + term(1, cues.width) +
           term(1.7, cues.edges) + term(1.5, cues.symmetry) + term(1.5, cues.explained) + 0.3 * cues.gates +
           term(2, cues.inland) + term(3, cues.seen) + term(1, cues.smooth) + term(0.5, cues.simple) +
           2.2 * (cues.dry - 1) + 0.5 * (cues.bare - 1);
}

}  // namespace trackwright::road_finding
