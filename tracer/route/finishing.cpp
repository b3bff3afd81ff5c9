#include "tracer/route/finishing.h"

#include <array>

#include "runtime/geometry/polyline.h"
#include "tracer/route/fitting.h"

namespace trackwright::road_finding {
namespace {

// In half widths of the road.
const double fit_tolerance = 0.04;
constexpr double click_error = 0.4;
constexpr double pull_reach = 5;

/// A ridge turns square to the frame as it leaves the picture. This carries the road's own direction out instead.
void straighten_gate(Line& line, const RoadGraph& graph) {
    const Spot gate = line.back();
    if (!graph.on_frame(gate.at)) return;
    const auto back_by = [&](double length) {
        return std::find_if(line.rbegin(), line.rend(),
                            [&](const Spot& spot) { return distance(spot.at, gate.at) > length; });
    };
    const auto near = back_by(graph.radius);
    const auto far = back_by(2.2 * graph.radius);
    if (far == line.rend()) return;
    Spot out = *near;
    const Vec2 way = unit(near->at - far->at);
    const double reach = graph.frame_reach(out.at, way);
    if (reach > 2 * graph.radius + 2) return;
    out.at += way * reach;
    line.erase(near.base(), line.end());
    line.push_back(out);
}

Shape shape_in_art(const Scene& scene, const Reading& reading, const Line& rough) {
    Shape shape = shape_of(survey_road(scene, reading, rough), std::max(reading.graph.radius, 2.0));
    for (Spot& spot : shape.line) spot = {scene.to_art(spot.at), spot.radius * scene.scale(), spot.guessed};
    return shape;
}

FinishedRoute fitted(const Shape& shape, double radius_px) {
    FinishedRoute finished;
    finished.route.nodes = fit_nodes(shape, std::max(0.4, fit_tolerance * radius_px));
    const std::vector<Vec2> curve = flatten(finished.route.nodes, 0.1).points;
    Drift& drift = finished.drift;
    for (const Spot& spot : shape.line) {
        const double miss = nearest_on_polyline(curve, spot.at).distance;
        drift.mean_px += miss / static_cast<double>(shape.line.size());
        if (miss > drift.worst_px) finished.worst_drift_at = spot.at;
        drift.worst_px = std::max(drift.worst_px, miss);
    }
    drift.share_of_width = drift.worst_px / (2 * radius_px);
    return finished;
}

/// How far a guide moves the line, and at which spot.
struct Pull {
    std::size_t index = 0;
    Vec2 by;
};

/// Each pull fades out before the next guide, or within a few widths.
void apply_pulls(Line& line, std::span<const Pull> pulls) {
    for (std::size_t i = 0; i < pulls.size(); ++i) {
        const Pull& pull = pulls[i];
        const auto fade = [&](std::size_t away, std::size_t room) {
            const double share = std::min(
                1.0, static_cast<double>(away) / std::min(static_cast<double>(room), pull_reach * spots_per_radius));
            return pull.by * (1 - share * share * (3 - 2 * share));
        };
        line[pull.index].at += pull.by;
        const std::size_t before = i > 0 ? pull.index - pulls[i - 1].index : 0;
        const std::size_t after = i + 1 < pulls.size() ? pulls[i + 1].index - pull.index : 0;
        for (std::size_t away = 1; away < before; ++away) line[pull.index - away].at += fade(away, before);
        for (std::size_t away = 1; away < after; ++away) line[pull.index + away].at += fade(away, after);
    }
}

}  // namespace

FinishedRoute finish_route(const Scene& scene, const Reading& reading, const Line& rough) {
    Line line = rough;
    for (int end = 0; end < 2; ++end) {
        straighten_gate(line, reading.graph);
        std::ranges::reverse(line);
    }
    return fitted(shape_in_art(scene, reading, line), reading.graph.radius * scene.scale());
}

FinishedRoute finish_guided_route(const Scene& scene, const Reading& reading, std::span<const Line> legs,
                                  std::span<const Vec2> guides) {
    Line rough;
    std::vector<double> reached;  // How far along each leg ends.
    for (const Line& leg : legs) {
        rough.insert(rough.end(), leg.begin(), leg.end());
        reached.push_back(line_length(rough));
    }
    Shape shape = shape_in_art(scene, reading, rough);
    Line& line = shape.line;
    const double radius_px = reading.graph.radius * scene.scale();
    const std::size_t last = line.size() - 1;
    std::vector<Pull> pulls{{0, guides.front() - line.front().at}};
    for (std::size_t i = 1; i + 1 < guides.size(); ++i) {
        const auto about =
            static_cast<std::size_t>(reached[i - 1] / (reached.back() + 1e-9) * static_cast<double>(last));
        const std::size_t first =
            std::max(pulls.back().index + 1, about - std::min<std::size_t>(about, spots_per_radius));
        const std::size_t end = std::min(last, about + spots_per_radius + 1);
        if (first >= end) continue;
        const std::size_t index = first + nearest_spot(std::span(line).subspan(first, end - first), guides[i]);
        const Vec2 miss = guides[i] - line[index].at;
        const double share =
            line[index].guessed ? 1 : std::clamp(2 * (length(miss) / (click_error * radius_px) - 1), 0.0, 1.0);
        pulls.push_back({index, miss * share});
    }
    pulls.push_back({last, guides.back() - line.back().at});
    apply_pulls(line, pulls);
    FinishedRoute finished = fitted(shape, radius_px);
    finished.route.guides.assign(guides.begin(), guides.end());
    return finished;
}

}  // namespace trackwright::road_finding
