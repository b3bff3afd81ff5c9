#include "tracer/trace.h"

#include "tracer/lanes/lanes.h"
#include "tracer/reading/doubts.h"
#include "tracer/route/finishing.h"
#include "tracer/route/guided.h"

namespace trackwright {
namespace {

using namespace road_finding;

/// Of the road's width.
constexpr double large_drift = 0.25;

void add_route(Trace& result, const Scene& scene, FinishedRoute finished) {
    const auto earlier = static_cast<double>(result.routes.size());
    const double mean_px = (result.drift.mean_px * earlier + finished.drift.mean_px) / (earlier + 1);
    if (finished.drift.worst_px > result.drift.worst_px) result.drift = finished.drift;
    result.drift.mean_px = mean_px;
    if (finished.drift.share_of_width > large_drift) {
        result.warnings.push_back(warning_at(scene, TraceWarning::Kind::drift, scene.from_art(finished.worst_drift_at),
                                             finished.route.nodes.front().width_px / scene.scale(),
                                             "The route strays from the middle of the road at", "."));
    }
    result.routes.push_back(std::move(finished.route));
}

Trace routes_of(const Scene& scene, const Reading& reading) {
    Trace result;
    for (const Line& line : reading.network.routes) add_route(result, scene, finish_route(scene, reading, line));
    return result;
}

Trace unguided_routes(const RoadAnalysis& analysis) {
    Trace result = routes_of(analysis.scene, analysis.readings.front());
    if (result.routes.empty()) return result;
    const std::vector<const Reading*> rivals = rivals_of_best(analysis);
    for (const Reading* rival : rivals) result.alternatives.push_back(routes_of(analysis.scene, *rival).routes);
    const std::vector<TraceWarning> doubts = doubts_about_best(analysis, rivals);
    result.warnings.insert(result.warnings.begin(), doubts.begin(), doubts.end());
    return result;
}

Trace guided_route(const RoadAnalysis& analysis, std::span<const Vec2> guides) {
    const Scene& scene = analysis.scene;
    const std::vector<Vec2> points = scene.from_art(guides);
    const Reading& reading = reading_through(analysis, points);
    const std::vector<Line> legs = guided_legs(scene, reading, points);
    Trace result{.warnings = gap_warnings(scene, reading, legs)};
    add_route(result, scene, finish_guided_route(scene, reading, legs, guides));
    return result;
}

/// The exit is the far end of the route that starts or ends nearest to the spawn.
Trace route_from(const RoadAnalysis& analysis, Vec2 spawn) {
    const Vec2 point = analysis.scene.from_art(spawn);
    std::vector<std::pair<Vec2, Vec2>> ends;
    for (const Line& line : reading_through(analysis, {&point, 1}).network.routes) {
        ends.emplace_back(line.front().at, line.back().at);
        ends.emplace_back(line.back().at, line.front().at);
    }
    if (ends.empty()) return {};
    const Vec2 exit = std::ranges::min(ends, {}, [&](const auto& pair) { return distance(pair.first, point); }).second;
    return guided_route(analysis, std::array{spawn, tidy(analysis.scene.to_art(exit))});
}

}  // namespace

Trace find_routes(const RoadAnalysis& analysis, std::span<const Vec2> guides) {
    if (guides.empty()) return unguided_routes(analysis);
    return guides.size() == 1 ? route_from(analysis, guides.front()) : guided_route(analysis, guides);
}

Trace trace(const Image& art, const TraceRequest& request) {
    return trace(art, *analyse_roads(art, request.strokes), request);
}

Trace trace(const Image& art, const RoadAnalysis& analysis, const TraceRequest& request) {
    if (request.lanes == 0) return find_routes(analysis, request.guides);
    if (std::optional<Route> laps = trace_lanes(art, request.lanes, request.guides)) return {.routes = {*laps}};
    return {
        .warnings = {{.message = "Lanes need a running track: a ring of one colour, with round ends. None was found.",
                      .at = {art.width / 2.0, art.height / 2.0}}}};
}

}  // namespace trackwright
