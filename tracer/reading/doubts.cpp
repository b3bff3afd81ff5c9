#include "tracer/reading/doubts.h"

#include <fmt/core.h>

namespace trackwright::road_finding {
namespace {

using Kind = TraceWarning::Kind;

/// In road widths.
constexpr double long_gap = 3.5;
constexpr double clearing_width = 1.9;
// Leads in score.
constexpr double offered_lead = 2.5;
constexpr double close_lead = 1;

constexpr std::size_t most_rivals = 3;

/// The spot of either reading that is furthest from the other's roads.
Vec2 widest_difference(const Reading& a, const Reading& b) {
    std::pair<double, Vec2> widest;
    for (const auto& [one, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (const Line& road : one->network.roads) {
            for (const Spot& spot : respaced(road, 4)) {
                const double gap = distance_to(other->network.roads, spot.at);
                if (gap > widest.first) widest = {gap, spot.at};
            }
        }
    }
    return widest.second;
}

/// The middle of a good stretch that no route walks: a long one, or one just past a route's end inside the picture.
std::optional<Vec2> unjoined_road(const Reading& reading) {
    const RoadGraph& graph = reading.graph;
    const double long_merit = std::max(4 * graph.width(), 0.15 * line_length(reading.network.routes.front()));
    for (const Edge& edge : graph.edges) {
        const Vec2 middle = edge.line[edge.line.size() / 2].at;
        const double worth = merit(graph, edge.line);
        if (worth < 1.5 * graph.width() || distance_to(reading.network.roads, middle) < graph.radius) continue;
        const auto is_near = [&](Vec2 end) {
            return !graph.on_frame(end) && distance_to({&edge.line, 1}, end) < 5 * graph.width();
        };
        const auto ends_near = [&](const Line& route) { return is_near(route.front().at) || is_near(route.back().at); };
        if (worth > long_merit || std::ranges::any_of(reading.network.routes, ends_near)) return middle;
    }
    return std::nullopt;
}

/// A place, away from the ends, where the road is lost in a wide patch of its own colour.
std::optional<Spot> widest_clearing(const Reading& reading) {
    std::optional<Spot> widest;
    for (const Line& route : reading.network.routes) {
        for (const Spot& spot : route) {
            if (spot.radius < (widest ? widest->radius : clearing_width * reading.graph.radius + 1)) continue;
            if (std::min(distance(spot.at, route.front().at), distance(spot.at, route.back().at)) > 3 * spot.radius)
                widest = spot;
        }
    }
    return widest;
}

}  // namespace

TraceWarning warning_at(const Scene& scene, Kind kind, Vec2 at, double radius, std::string_view before,
                        std::string_view after) {
    const Vec2 place = tidy(scene.to_art(at));
    return {kind, fmt::format("{} {:.0f},{:.0f}{}", before, place.x, place.y, after), place,
            tidy(radius * scene.scale())};
}

std::vector<TraceWarning> gap_warnings(const Scene& scene, const Reading& reading, std::span<const Line> lines) {
    std::vector<TraceWarning> warnings;
    for (const Line& line : lines) {
        for (const std::span<const Spot> gap : guessed_runs(line)) {
            const double length = line_length(gap);
            if (length < long_gap * reading.graph.width()) continue;
            warnings.push_back(
                warning_at(scene, Kind::gap, gap[gap.size() / 2].at, length / 2, "No road is seen around",
                           fmt::format(", so {:.0f} px of the route is a guess.", length * scene.scale())));
        }
    }
    return warnings;
}

std::vector<const Reading*> rivals_of_best(const RoadAnalysis& analysis) {
    const Reading& best = analysis.readings.front();
    std::vector<const Reading*> distinct{&best};
    for (const Reading& reading : std::span(analysis.readings).subspan(1)) {
        if (distinct.size() > most_rivals || reading.score < best.score - offered_lead) break;
        if (std::ranges::none_of(distinct, [&](const Reading* other) { return agree(reading, *other); })) {
            distinct.push_back(&reading);
        }
    }
    return {distinct.begin() + 1, distinct.end()};
}

std::vector<TraceWarning> doubts_about_best(const RoadAnalysis& analysis, std::span<const Reading* const> rivals) {
    const Scene& scene = analysis.scene;
    const Reading& best = analysis.readings.front();
    const double width = best.graph.width();
    std::vector<TraceWarning> warnings = gap_warnings(scene, best, best.network.roads);
    // A rival that only found less of the same road is no reason for doubt.
    const auto rival = std::ranges::find_if(rivals, [&](const Reading* other) {
        return other->score > best.score - close_lead &&
               share_near(other->network.roads, best.network.roads, width / 2 + 2) < 0.9;
    });
    if (rival != rivals.end()) {
        warnings.push_back(warning_at(scene, Kind::rival, widest_difference(best, **rival), width,
                                      "Another reading of the picture is nearly as good. It differs most at", "."));
    }
    if (const std::optional<Vec2> stray = unjoined_road(best)) {
        warnings.push_back(warning_at(scene, Kind::loose, *stray, width, "What looks like more road, at",
                                      ", is not joined to any route."));
    }
    if (const std::optional<Spot> clearing = widest_clearing(best)) {
        warnings.push_back(warning_at(scene, Kind::loose, clearing->at, 1.5 * clearing->radius,
                                      "The road has no clear edges around", ", so the way through is a guess."));
    }
    if (best.network.loop) {
        warnings.push_back(warning_at(scene, Kind::loose, *best.network.loop, width, "The road makes a ring through",
                                      ", and the picture does not show which way round enemies go, or how often."));
    }
    if (best.score < sure_score) {
        const Line& main = best.network.routes.front();
        warnings.push_back(warning_at(scene, Kind::loose, main[main.size() / 2].at, 2 * width,
                                      "Nothing looks clearly like a road. The best guess passes", "."));
    }
    return warnings;
}

}  // namespace trackwright::road_finding
