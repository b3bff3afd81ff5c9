#include "tracer/levels/retrace.h"

#include <algorithm>
#include <limits>
#include <optional>

#include "runtime/base/text.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/new_level.h"
#include "tracer/ground/blocked_ground.h"

namespace trackwright {
namespace {

/// How far apart two curves are at the same shares of their lengths, summed.
double unlikeness(std::span<const Node> a, std::span<const Node> b) {
    const auto samples = [](std::span<const Node> nodes) {
        const std::vector<Vec2> points = flatten(nodes, 1).points;
        return resampled(points, polyline_length(points) / 8 + 1e-6);
    };
    const std::vector<Vec2> first = samples(a);
    const std::vector<Vec2> second = samples(b);
    double total = 0;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) total += distance(first[i], second[i]);
    return total;
}

/// Takes from `found` the route most like `old`, turned to run the same way.
std::vector<Node> take_likest(std::vector<Route>& found, const Route& old) {
    std::vector<Node> likest;
    auto taken = found.begin();
    double least = std::numeric_limits<double>::infinity();
    for (auto route = found.begin(); route != found.end(); ++route) {
        for (const std::vector<Node>& nodes : {route->nodes, reversed(route->nodes)}) {
            const double value = old.nodes.empty() ? 0 : unlikeness(nodes, old.nodes);
            if (value >= least) continue;
            least = value;
            likest = nodes;
            taken = route;
        }
    }
    found.erase(taken);
    return likest;
}

void add_findings(Trace& total, const Trace& part) {
    total.warnings.insert(total.warnings.end(), part.warnings.begin(), part.warnings.end());
    if (part.drift.worst_px > total.drift.worst_px) total.drift = part.drift;
}

}  // namespace

Level traced_level(const Image& art, const std::string& art_path, std::vector<Route> routes) {
    Level level = new_level({art_path, art.width, art.height}, std::move(routes));
    level.ground.blocked = find_blocked_ground(art, level.routes);
    return level;
}

bool has_hand_work(const Level& level) {
    std::vector<Route> routes;
    routes.reserve(level.routes.size());
    for (const Route& route : level.routes) routes.push_back({.nodes = route.nodes, .guides = route.guides});
    Level fresh = new_level({level.art.path, level.art.width, level.art.height}, std::move(routes));
    fresh.ground.blocked = level.ground.blocked;
    fresh.tracing.lanes = level.tracing.lanes;
    return fresh != level;
}

TracedLevel retrace(Level level, const Image& art, const RoadAnalysis& analysis) {
    TracedLevel result;
    const auto trace_with = [&](const std::vector<Vec2>& guides) {
        Trace found = trace(art, analysis, {guides, level.tracing.strokes, level.tracing.lanes});
        add_findings(result.trace, found);
        return std::move(found.routes);
    };
    std::optional<std::vector<Route>> unguided;
    bool traced_any = false;
    if (level.routes.empty()) {
        unguided = trace_with({});
        level.routes = new_level(level.art, *unguided).routes;
    }
    for (Route& route : level.routes) {
        if (route.edited) {
            result.notes.push_back(in_quotes(route.name) + " was edited by hand, so it is kept as it is.");
            continue;
        }
        if (route.guides.empty() && !unguided) unguided = trace_with({});
        std::vector<Route> guided = route.guides.empty() ? std::vector<Route>() : trace_with(route.guides);
        if (!guided.empty()) {
            route.nodes = std::move(guided.front().nodes);
            route.guides = std::move(guided.front().guides);
        } else if (route.guides.empty() && !unguided->empty()) {
            route.nodes = take_likest(*unguided, route);
        } else {
            result.notes.push_back("No road was found for " + in_quotes(route.name) + ", so it is kept as it is.");
            continue;
        }
        traced_any = true;
    }
    if (unguided && !unguided->empty()) {
        result.notes.push_back(counted(std::ssize(*unguided), "other route") + " of the picture went unused.");
    }
    // A designer who cleared the blocked ground does not want it back.
    if (traced_any && !level.ground.blocked.empty()) {
        level.ground.blocked = find_blocked_ground(art, level.routes);
    }
    result.trace.routes = level.routes;
    result.level = std::move(level);
    return result;
}

}  // namespace trackwright
