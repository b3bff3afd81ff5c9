#include "tracer/graph/walker.h"

#include <array>
#include <limits>
#include <queue>

namespace trackwright::road_finding {
namespace {

/// More than any walk's length, so that it is paid only when there is no other way.
constexpr double last_resort = 1e5;
/// In road widths.
constexpr double turning_back = 12;
/// Radians within which two arms of a junction make one straight road.
constexpr double straight_enough = 0.8;

/// Appends `next`, leaving out the dent that a side road makes in a ridge that runs straight past it.
void append_straight(Line& line, const Line& next, double reach) {
    const Vec2 junction = next.front().at;
    const auto near = [&](const Spot& spot) { return distance(spot.at, junction) < reach; };
    while (line.size() > 1 && near(line.back())) line.pop_back();
    const auto clear = std::find_if_not(next.begin(), next.end() - 1, near);
    const Line across = respaced(std::array{line.back(), *clear}, 1.5);
    line.insert(line.end(), across.begin() + 1, across.end());
    line.insert(line.end(), clear + 1, next.end());
}

}  // namespace

double walking_cost(const RoadGraph& graph, const Line& line) { return 2 * line_length(line) - merit(graph, line); }

Walker::Walker(const RoadGraph& graph)
    : graph_(graph),
      leaving_(arcs_by_node(graph)),
      straight_on_(graph.arc_count()),
      against_traffic_(graph.arc_count()) {
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) headings_.push_back(heading(graph, arc));
    for (const Edge& edge : graph.edges) costs_.push_back(walking_cost(graph, edge.line));
    for (const std::vector<Arc>& arcs : leaving_) {
        if (arcs.size() == 4) pair_crossing(arcs);
    }
}

void Walker::pair_crossing(const std::vector<Arc>& arcs) {
    const auto worst_bend = [&](const std::array<Arc, 4>& pairs) {
        return std::max(bend(opposite(pairs[0]), pairs[1]), bend(opposite(pairs[2]), pairs[3]));
    };
    const std::array<Arc, 4> best = std::ranges::min(
        {std::array{arcs[0], arcs[1], arcs[2], arcs[3]}, std::array{arcs[0], arcs[2], arcs[1], arcs[3]},
         std::array{arcs[0], arcs[3], arcs[1], arcs[2]}},
        {}, worst_bend);
    if (worst_bend(best) > straight_enough) return;
    for (std::size_t arm = 0; arm < 4; ++arm) straight_on_[opposite(best[arm])] = best[arm ^ 1U];
}

double Walker::turn_cost(Arc in, Arc out, bool may_turn_at_crossings) const {
    if (straight_on_[in] && !may_turn_at_crossings) return out == *straight_on_[in] ? 0 : last_resort;
    return graph_.width() * std::pow(bend(in, out) / 1.5, 4);
}

double Walker::cost_to(Arc arc, std::size_t spot) const {
    const double share = static_cast<double>(spot) / static_cast<double>(graph_.edges[edge_of(arc)].line.size() - 1);
    return costs_[edge_of(arc)] * (is_backwards(arc) ? 1 - share : share);
}

std::optional<Walk> Walker::walk(Place from, Place to, const Manner& manner) const {
    struct Step {
        double cost;  ///< At the arc's end, or at the goal.
        Arc arc;
        Arc before;
        bool arrives;
        auto operator<=>(const Step&) const = default;
    };
    constexpr Arc none = -1;
    constexpr Arc unseen = -2;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
    const auto enter = [&](Arc arc, Arc before, double cost, bool may_arrive) {
        if (against_traffic_[arc]) cost += 2 * last_resort;
        open.push({cost + costs_[edge_of(arc)], arc, before, false});
        if (may_arrive && edge_of(arc) == to.edge) open.push({cost + cost_to(arc, to.spot), arc, before, true});
    };
    for (const Arc arc : {2 * from.edge, 2 * from.edge + 1}) {
        const double toll = manner.arriving_by == opposite(arc) ? turning_back * graph_.width() : 0;
        enter(arc, none, toll - cost_to(arc, from.spot),
              is_backwards(arc) ? to.spot <= from.spot : to.spot >= from.spot);
    }
    std::vector<Arc> befores(graph_.arc_count(), unseen);
    while (!open.empty()) {
        const Step step = open.top();
        open.pop();
        if (step.arrives) {
            Walk found{{step.arc}, from.spot, to.spot, step.cost};
            for (Arc arc = step.before; arc != none; arc = befores[arc]) found.arcs.push_back(arc);
            std::ranges::reverse(found.arcs);
            return found;
        }
        if (befores[step.arc] != unseen) continue;
        befores[step.arc] = step.before;
        for (const Arc next : leaving_[graph_.head(step.arc)]) {
            if (next == opposite(step.arc)) continue;
            enter(next, step.arc, step.cost + turn_cost(step.arc, next, manner.may_turn_at_crossings), true);
        }
    }
    return std::nullopt;
}

void Walker::make_one_way(const Walk& walk) {
    for (const Arc arc : walk.arcs) against_traffic_[opposite(arc)] = true;
}

bool Walker::goes_against_traffic(const Walk& walk) const {
    return std::ranges::any_of(
        walk.arcs, [&](Arc arc) { return against_traffic_[arc] || std::ranges::count(walk.arcs, opposite(arc)) > 0; });
}

double Walker::turning(const Walk& walk) const {
    double total = 0;
    for (std::size_t i = 1; i < walk.arcs.size(); ++i) total += turn_cost(walk.arcs[i - 1], walk.arcs[i], false);
    return total;
}

Line Walker::line_of(const Walk& walk) const {
    Line line;
    for (std::size_t i = 0; i < walk.arcs.size(); ++i) {
        const Arc arc = walk.arcs[i];
        Line part = graph_.line(arc);
        const auto index = [&, last = part.size() - 1](std::size_t spot) {
            return is_backwards(arc) ? last - spot : spot;
        };
        if (i + 1 == walk.arcs.size()) part.resize(index(walk.last_spot) + 1);
        if (i == 0) {
            line.assign(part.begin() + static_cast<std::ptrdiff_t>(index(walk.first_spot)), part.end());
        } else if (bend(walk.arcs[i - 1], arc) < straight_enough / 2) {
            append_straight(line, part, 1.2 * graph_.radius);
        } else {
            line.insert(line.end(), part.begin() + 1, part.end());
        }
    }
    return line;
}

}  // namespace trackwright::road_finding
