#include "tracer/levels/trace_report.h"

#include <fmt/core.h>

#include <numeric>

#include "runtime/base/text.h"
#include "runtime/fields/json.h"
#include "runtime/geometry/polyline.h"

namespace trackwright {
namespace {

constexpr double flat_tolerance_px = 0.2;

Json point_json(Vec2 point) { return {tidy(point.x), tidy(point.y)}; }

double mean_width_px(const FlatCurve& curve) {
    return std::accumulate(curve.widths_px.begin(), curve.widths_px.end(), 0.0) /
           static_cast<double>(curve.widths_px.size());
}

Json routes_json(const std::vector<Route>& routes) {
    Json list = Json::array();
    for (const Route& route : routes) {
        const FlatCurve curve = flatten(route.nodes, flat_tolerance_px);
        Json points = Json::array();
        for (const Vec2 point : curve.points) points.push_back(point_json(point));
        list.push_back({{"length_px", tidy(polyline_length(curve.points))},
                        {"width_px", tidy(mean_width_px(curve))},
                        {"nodes", route.nodes.size()},
                        {"points", std::move(points)}});
    }
    return list;
}

}  // namespace

std::string trace_json(const Trace& trace) {
    constexpr std::array kind_names{"rival", "gap", "loose", "drift"};
    Json report{{"routes", routes_json(trace.routes)},
                {"drift",
                 {{"mean_px", tidy(trace.drift.mean_px)},
                  {"worst_px", tidy(trace.drift.worst_px)},
                  {"share_of_width", tidy(trace.drift.share_of_width)}}},
                {"warnings", Json::array()},
                {"alternatives", Json::array()}};
    for (const TraceWarning& warning : trace.warnings) {
        report["warnings"].push_back({{"kind", kind_names.at(static_cast<std::size_t>(warning.kind))},
                                      {"message", warning.message},
                                      {"at", point_json(warning.at)},
                                      {"radius_px", warning.radius_px}});
    }
    for (const std::vector<Route>& routes : trace.alternatives)
        report["alternatives"].push_back({{"routes", routes_json(routes)}});
    return report.dump() + '\n';
}

std::string trace_summary(const Trace& trace) {
    std::string text;
    for (std::size_t i = 0; i < trace.routes.size(); ++i) {
        const Route& route = trace.routes[i];
        const FlatCurve curve = flatten(route.nodes, flat_tolerance_px);
        const Vec2 spawn = curve.points.front();
        const Vec2 exit = curve.points.back();
        text += fmt::format("{}: from {:.0f},{:.0f} to {:.0f},{:.0f}, {:.0f} px long, {:.0f} px wide, {}\n",
                            route.name.empty() ? fmt::format("Route {}", i + 1) : route.name, spawn.x, spawn.y, exit.x,
                            exit.y, polyline_length(curve.points), mean_width_px(curve),
                            counted(std::ssize(route.nodes), "node"));
    }
    if (trace.drift == Drift{}) return text;
    return text +
           fmt::format(
               "Drift from the middle of the road: {:.1f} px on average, {:.1f} px at worst ({:.0f}% of its width)\n",
               trace.drift.mean_px, trace.drift.worst_px, 100 * trace.drift.share_of_width);
}

}  // namespace trackwright
