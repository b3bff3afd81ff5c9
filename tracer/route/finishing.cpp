#include "tracer/route/finishing.h"

#include <array>

#include "runtime/geometry/polyline.h"
#include "tracer/route/fitting.h"

namespace trackwright::road_finding {
namespace {

// In half widths of the road.
constexpr double fit_tolerance = 0.025;
constexpr double click_error = 0.4;
constexpr double pull_reach = 5;

/// What was cut from an end of a survey, to be redrawn straight.
struct Stub {
    std::size_t spots = 0;
    double length = 0;
    bool gate = false;
};

/// A ridge curls where the frame or a building cuts the road off. This drops the last spots back to where the road's
/// edges were seen, if that is near.
Stub cut_stub(Survey& survey, const RoadGraph& graph) {
    Line& line = survey.line;
    const bool gate = graph.frame_distance(line.back().at) < 2;
    const std::size_t most = std::min<std::size_t>(4 * spots_per_radius, line.size() / 3);
    for (std::size_t spots = gate ? 1 : 0; spots < most; ++spots) {
        const std::size_t last = line.size() - 1 - spots;
        if (graph.frame_distance(line[last].at) < 0.5) continue;
        if (std::min({survey.trust[last], survey.trust[last - 1], survey.trust[last - 2]}) < 0.3) continue;
        const Vec2 chord = line.back().at - line[last].at;
        // A turn this sharp is the road's own.
        if (spots > spots_per_radius && angle_between(chord, tangent_at(line, last - 2, 2)) > 0.6) break;
        line.resize(last + 1);
        survey.trust.resize(last + 1);
        return {spots, length(chord), gate};
    }
    return {};
}

/// The spots that carry the end of a line straight on, to the frame if it was there.
Line redrawn(const Stub& stub, const Line& line, const RoadGraph& graph) {
    if (stub.spots == 0) return {};
    const Spot& end = line.back();
    const Vec2 way = tangent_at(line, line.size() - 1, spots_per_radius + 1);
    const double reach = stub.gate ? std::clamp(graph.frame_reach(end.at, way), 0.0, 2 * stub.length + 2) : stub.length;
    Line spots(stub.spots, end);
    for (std::size_t i = 0; i < spots.size(); ++i)
        spots[i].at += way * (reach * static_cast<double>(i + 1) / static_cast<double>(spots.size()));
    return spots;
}

/// A shape and the survey that it came from, in the picture's pixels.
struct Draft {
    Survey survey;
    Shape shape;
    double radius_px = 0;
};

Draft scene_draft(const Scene& scene, const Reading& reading, const Line& rough) {
    const RoadGraph& graph = reading.graph;
    Draft draft{.survey = survey_road(scene, reading, rough), .radius_px = graph.radius * scene.scale()};
    std::array<Stub, 2> stubs;
    for (Stub& stub : stubs) {
        stub = cut_stub(draft.survey, graph);
        std::ranges::reverse(draft.survey.line);
        std::ranges::reverse(draft.survey.trust);
    }
    Shape& shape = draft.shape = shape_of(draft.survey, std::max(graph.radius, 2.0));
    const Line exit = redrawn(stubs[0], shape.line, graph);
    const Line entrance = redrawn(stubs[1], backwards(shape.line), graph);
    shape.line.insert(shape.line.end(), exit.begin(), exit.end());
    shape.line.insert(shape.line.begin(), entrance.rbegin(), entrance.rend());
    for (std::size_t& index : std::span(shape.breaks).subspan(1)) index += entrance.size();
    shape.breaks.back() += exit.size();
    return draft;
}

/// The road is surveyed twice, as the first line is too rough to say which way is across it.
Draft draft_of(const Scene& scene, const Reading& reading, const Line& rough) {
    Draft draft = scene_draft(scene, reading, rough);
    draft = scene_draft(scene, reading, draft.shape.line);

    for (Line* line : {&draft.survey.line, &draft.shape.line}) {
        for (Spot& spot : *line) spot = {scene.to_art(spot.at), spot.radius * scene.scale(), spot.guessed};
    }
    return draft;
}

/// Drift is taken where both edges were seen clearly. The worst must last for a few spots, which one leaf does not.
FinishedRoute fitted(const Draft& draft) {
    constexpr std::size_t lasting = 3;
    FinishedRoute finished;
    finished.route.nodes = fit_nodes(draft.shape, std::max(0.4, fit_tolerance * draft.radius_px));
    const std::vector<Vec2> curve = flatten(finished.route.nodes, 0.2).points;
    Drift& drift = finished.drift;
    std::vector<double> misses;
    for (std::size_t i = 0; i < draft.survey.line.size(); ++i) {
        if (draft.survey.trust[i] < 0.5) continue;
        const Vec2 middle = draft.survey.line[i].at;
        misses.push_back(nearest_on_polyline(curve, middle).distance);
        drift.mean_px += (misses.back() - drift.mean_px) / static_cast<double>(misses.size());
        const double held = misses.size() < lasting ? 0 : std::ranges::min(std::span(misses).last(lasting));
        if (held > drift.worst_px) finished.worst_drift_at = middle;
        drift.worst_px = std::max(drift.worst_px, held);
    }
    drift.worst_px = std::max(drift.worst_px, drift.mean_px);
    drift.share_of_width = drift.worst_px / (2 * draft.radius_px);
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
    return fitted(draft_of(scene, reading, rough));
}

FinishedRoute finish_guided_route(const Scene& scene, const Reading& reading, std::span<const Line> legs,
                                  std::span<const Vec2> guides) {
    Line rough;
    std::vector<double> reached;  // How far along each leg ends.
    for (const Line& leg : legs) {
        rough.insert(rough.end(), leg.begin(), leg.end());
        reached.push_back(line_length(rough));
    }
    Draft draft = draft_of(scene, reading, rough);
    Line& line = draft.shape.line;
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
            line[index].guessed ? 1 : std::clamp(2 * (length(miss) / (click_error * draft.radius_px) - 1), 0.0, 1.0);
        pulls.push_back({index, miss * share});
    }
    pulls.push_back({last, guides.back() - line.back().at});
    apply_pulls(line, pulls);
    FinishedRoute finished = fitted(draft);
    finished.route.guides.assign(guides.begin(), guides.end());
    return finished;
}

}  // namespace trackwright::road_finding
