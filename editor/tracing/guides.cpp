#include "editor/tracing/guides.h"

#include <algorithm>
#include <map>

#include "runtime/geometry/polyline.h"

namespace trackwright {
namespace {

constexpr std::size_t most_working_guides = 14;

std::vector<Vec2> samples_of(const Route& route) {
    const std::vector<Vec2> line = flatten(route.nodes, 0.5).points;
    return resampled(line, polyline_length(line) / 300 + 1e-6);
}

}  // namespace

std::vector<Vec2> shown_guides(const Route& route) {
    if (route.guides.size() >= 2 || route.nodes.empty()) return route.guides;
    return {route.nodes.front().at, route.nodes.back().at};
}

std::vector<Vec2> working_guides(const RoadAnalysis& analysis, const Route& route) {
    if (route.guides.size() >= 2 || route.nodes.size() < 2) return shown_guides(route);
    const std::vector<Vec2> samples = samples_of(route);
    const double tolerance_px = std::max(route.nodes[route.nodes.size() / 2].width_px, 4.0);
    std::map<std::size_t, Vec2> by_sample{{0, samples.front()}, {samples.size(), samples.back()}};
    while (true) {
        std::vector<Vec2> guides;
        guides.reserve(by_sample.size());
        for (const auto& [sample, guide] : by_sample) guides.push_back(tidy(guide));
        Route traced = route;
        follow_guides(analysis, traced, guides);
        const std::vector<Vec2> line = samples_of(traced);
        const auto worst =
            std::ranges::max_element(samples, {}, [&](Vec2 at) { return nearest_on_polyline(line, at).distance; });
        if (nearest_on_polyline(line, *worst).distance <= tolerance_px || guides.size() >= most_working_guides)
            return guides;
        if (!by_sample.emplace(worst - samples.begin(), *worst).second) return guides;
    }
}

std::size_t place_among_guides(const Route& route, const std::vector<Vec2>& guides, Vec2 point) {
    if (route.nodes.size() < 2) return 1;
    const std::vector<Vec2> samples = samples_of(route);
    const std::size_t wanted = nearest_on_polyline(samples, point).segment;
    std::size_t passed = 0;
    for (std::size_t i = 1; i + 1 < guides.size(); ++i) {
        passed += nearest_on_polyline(std::span(samples).subspan(passed), guides[i]).segment;
        if (passed > wanted) return i;
    }
    return guides.size() - 1;
}

void follow_guides(const RoadAnalysis& analysis, Route& route, const std::vector<Vec2>& guides) {
    const Trace found = find_routes(analysis, guides);
    route.guides = guides;
    if (!found.routes.empty()) route.nodes = found.routes.front().nodes;
}

}  // namespace trackwright
