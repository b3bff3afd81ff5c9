#include "tracer/graph/tidy.h"

#include <array>

#include "tracer/graph/ends.h"

namespace trackwright::road_finding {
namespace {

// In road widths.
constexpr double shortest_branch = 1.0;
constexpr double shortest_piece = 0.4;
constexpr double shortest_loop = 3.5;
constexpr double longest_crossing = 2.5;
constexpr double longest_prong = 2.5;
constexpr double longest_rung = 2.7;

/// Of the picture's width and height together.
constexpr double longest_frame_tail = 0.07;

/// Radians by which a road may bend as it crosses another.
constexpr double crossing_bend = 0.6;

/// Takes only the weakest spur from each junction, as the other may be the road's own end.
bool drop_spurs(RoadGraph& graph) {
    const std::vector<int> degrees = node_degrees(graph);
    std::vector<std::pair<double, int>> weakest(graph.node_count, {shortest_branch * graph.width(), -1});
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) {
        if (degrees[graph.tail(arc)] != 1 || degrees[graph.head(arc)] < 3) continue;
        const Spot& tip = graph.start(arc);
        double worth = merit(graph, graph.edges[edge_of(arc)].line);
        if (graph.on_frame(tip.at)) worth *= 1 + evenness(tip, graph.radius) / 2;
        weakest[graph.head(arc)] = std::min(weakest[graph.head(arc)], {worth, edge_of(arc)});
    }
    bool dropped = false;
    for (const auto& [worth, edge] : weakest) {
        if (edge < 0) continue;
        graph.edges[edge].line.clear();
        dropped = true;
    }
    return dropped;
}

/// A loop too tight to walk goes round something that lies on the road. Its weaker side is dropped.
bool drop_tight_loops(RoadGraph& graph) {
    const double limit = shortest_loop * graph.width();
    std::vector<std::pair<double, Edge*>> brief;
    for (Edge& edge : graph.edges) {
        if (edge.line.empty()) continue;
        if (const double length = line_length(edge.line); length < limit) brief.emplace_back(length, &edge);
    }
    bool dropped = false;
    const auto drop = [&](Edge& edge) {
        edge.line.clear();
        dropped = true;
    };
    for (const auto& [length, edge] : brief) {
        if (edge->from == edge->to) drop(*edge);
        for (const auto& [other_length, other] : brief) {
            if (other == edge || edge->line.empty()) break;
            if (std::minmax(edge->from, edge->to) != std::minmax(other->from, other->to)) continue;
            if (other->line.empty() || length + other_length > limit) continue;
            drop(merit(graph, edge->line) * other_length < merit(graph, other->line) * length ? *edge : *other);
        }
    }
    return dropped;
}

/// Where a road opens into a yard or a funnel, its ridge forks into the corners. Neither prong is road.
void drop_prongs(RoadGraph& graph) {
    const std::vector<std::vector<Arc>> arcs = arcs_by_node(graph);
    const auto is_prong = [&](Arc arc) {
        const Line& line = graph.edges[edge_of(arc)].line;
        const double length = line_length(line);
        return arcs[graph.head(arc)].size() == 1 && length < longest_prong * graph.width() &&
               merit(graph, line) < 0.6 * length;
    };
    std::vector<Arc> prongs;
    for (std::vector<Arc> fork : arcs) {
        if (fork.size() != 3 || std::ranges::count_if(fork, is_prong) != 2) continue;
        std::ranges::stable_partition(fork, is_prong);
        const Vec2 ahead = -heading(graph, fork[2]);
        const auto aside = [&](Arc arc) { return cross(ahead, graph.start(opposite(arc)).at - graph.start(arc).at); };
        const auto [left, right] = std::minmax({aside(fork[0]), aside(fork[1])});
        if (std::min(-left, right) > std::max(graph.radius, 0.4 * std::max(-left, right)))
            prongs.insert(prongs.end(), {fork[0], fork[1]});
    }
    for (const Arc arc : prongs) graph.edges[edge_of(arc)].line.clear();
    if (!prongs.empty()) join_chains(graph);
}

void drop_specks(RoadGraph& graph) {
    const std::vector<double> merits = piece_merits(graph);
    std::erase_if(graph.edges, [&](const Edge& edge) { return merits[edge.from] < shortest_piece * graph.width(); });
}

/// A road that reaches the frame has left the picture, though a hedge or a border of its colour may run on along it.
void cut_frame_tails(RoadGraph& graph) {
    const std::vector<int> degrees = node_degrees(graph);
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) {
        const auto inland = [&](const Spot& spot) { return graph.frame_distance(spot.at) > graph.width() + 5; };
        if (degrees[graph.tail(arc)] != 1 || inland(graph.start(arc))) continue;
        const Line line = graph.line(arc);
        const auto first = std::ranges::find_if(line, inland);
        if (line.end() - first < 2) continue;
        const std::span<const Spot> tail(line.begin(), first);
        const double length = line_length(tail);
        const double approach = graph.frame_distance(first->at) - graph.frame_distance(line.front().at);
        if (length > longest_frame_tail * (graph.size.x + graph.size.y)) continue;
        // A road that turns as soon as it enters still has ground between it and the frame.
        if (merit(graph, {tail.begin(), tail.end()}) > 0.6 * length && graph.on_frame(line.front().at)) continue;
        const auto gate =
            std::find_if(tail.rbegin(), tail.rend(), [&](const Spot& spot) { return graph.on_frame(spot.at); });
        const bool sidles = length > approach + graph.width();
        if (!sidles && gate == tail.rend()) continue;
        cut_curl(graph,
                 {.arc = arc, .curled_spots = sidles ? tail.size() : static_cast<std::size_t>(tail.rend() - gate - 1)});
    }
}

std::array<Arc, 2> other_two(const std::vector<Arc>& arcs, Arc but) {
    std::array<Arc, 2> others{};
    std::ranges::remove_copy(arcs, others.begin(), but);
    return others;
}

bool is_crossing(const RoadGraph& graph, std::array<Arc, 2> near, std::array<Arc, 2> far, double link_length) {
    if (link_length < 0.8 * graph.width()) return true;
    const auto runs_on = [&](Arc in, Arc out) {
        const Vec2 across = point_along(graph, out, graph.width()) - point_along(graph, in, graph.width());
        return std::max(angle_between(-heading(graph, in), across), angle_between(across, heading(graph, out))) <
               crossing_bend;
    };
    return (runs_on(near[0], far[0]) && runs_on(near[1], far[1])) ||
           (runs_on(near[0], far[1]) && runs_on(near[1], far[0]));
}

/// Makes an arc start at `node`, in `centre`, and run straight from there to where it has left the junction.
void move_start(RoadGraph& graph, Arc arc, int node, const Spot& centre) {
    Edge& edge = graph.edges[edge_of(arc)];
    Line line = graph.line(arc);
    const Vec2 start = line.front().at;
    const auto clear = std::find_if(line.begin(), line.begin() + std::ssize(line) / 2,
                                    [&](const Spot& spot) { return distance(spot.at, start) > graph.radius; });
    Line moved = respaced(std::array{centre, *clear}, 1.5);
    moved.insert(moved.end(), clear + 1, line.end());
    edge.line = is_backwards(arc) ? backwards(moved) : moved;
    (is_backwards(arc) ? edge.to : edge.from) = node;
}

}  // namespace

void prune(RoadGraph& graph) {
    drop_specks(graph);
    for (drop_prongs(graph); drop_spurs(graph) || drop_tight_loops(graph); drop_prongs(graph)) join_chains(graph);
    cut_frame_tails(graph);
    drop_specks(graph);
}

void drop_rungs(RoadGraph& graph) {
    const std::vector<std::vector<Arc>> arcs = arcs_by_node(graph);
    std::vector<Edge*> rungs;
    Sets connected(graph.node_count);
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        Edge& edge = graph.edges[index];
        if (line_length(edge.line) < longest_rung * graph.width() && stem_of(graph, arcs[edge.from]) == 2 * index &&
            stem_of(graph, arcs[edge.to]) == 2 * index + 1) {
            rungs.push_back(&edge);
        } else {
            connected.unite(edge.from, edge.to);
        }
    }
    for (Edge* rung : rungs) {
        if (connected.root(rung->from) == connected.root(rung->to)) rung->line.clear();
    }
    join_chains(graph);
}

void merge_crossings(RoadGraph& graph) {
    std::vector<std::vector<Arc>> arcs = arcs_by_node(graph);
    std::vector<std::pair<double, int>> links;
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
        const double length = line_length(graph.edges[edge].line);
        if (length < longest_crossing * graph.width()) links.emplace_back(length, edge);
    }
    std::ranges::sort(links);
    for (const auto& [length, index] : links) {
        Edge& link = graph.edges[index];
        if (link.from == link.to || arcs[link.from].size() != 3 || arcs[link.to].size() != 3) continue;
        const std::array<Arc, 2> near = other_two(arcs[link.from], 2 * index);
        const std::array<Arc, 2> far = other_two(arcs[link.to], 2 * index + 1);
        if (!is_crossing(graph, near, far, length)) continue;
        const Spot centre{mix(link.line.front().at, link.line.back().at, 0.5), graph.radius};
        arcs[link.from] = {near[0], near[1], far[0], far[1]};
        for (const Arc arc : arcs[link.from]) move_start(graph, arc, link.from, centre);
        link.line.clear();
    }
    join_chains(graph);
}

}  // namespace trackwright::road_finding
