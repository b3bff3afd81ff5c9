#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

Place nearest_place(const RoadGraph& graph, Vec2 point) {
    Place nearest;
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
        const Place place{edge, nearest_spot(graph.edges[edge].line, point)};
        if (distance(spot_at(graph, place).at, point) < distance(spot_at(graph, nearest).at, point)) nearest = place;
    }
    return nearest;
}

std::vector<std::vector<Arc>> arcs_by_node(const RoadGraph& graph) {
    std::vector<std::vector<Arc>> arcs(graph.node_count);
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) arcs[graph.tail(arc)].push_back(arc);
    return arcs;
}

std::vector<int> node_degrees(const RoadGraph& graph) {
    std::vector<int> degrees(graph.node_count);
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) ++degrees[graph.tail(arc)];
    return degrees;
}

Vec2 point_along(const RoadGraph& graph, Arc arc, double length) {
    const Line& line = graph.edges[edge_of(arc)].line;
    Vec2 at = graph.start(arc).at;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 next = line[is_backwards(arc) ? line.size() - 1 - i : i].at;
        const double step = distance(at, next);
        if (step > length) return mix(at, next, length / step);
        length -= step;
        at = next;
    }
    return at;
}

Vec2 heading(const RoadGraph& graph, Arc arc) {
    const double reach = std::min(3 * graph.radius, line_length(graph.edges[edge_of(arc)].line));
    return unit(point_along(graph, arc, reach) - point_along(graph, arc, reach / 4));
}

double evenness(const Spot& spot, double radius) {
    if (spot.guessed) return 0;
    const double miss = (spot.radius - radius) / (0.2 * (spot.radius + radius) + 0.5);
    return std::max(0.0, 1 - miss * miss);
}

double merit(const RoadGraph& graph, const Line& line) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool touches_frame = graph.frame_distance(line[i].at) < line[i].radius + 1.5;
        total += distance(line[i - 1].at, line[i].at) * evenness(line[i], graph.radius) * (touches_frame ? 0.4 : 1.0);
    }
    return total;
}

void join_chains(RoadGraph& graph) {
    std::erase_if(graph.edges, [](const Edge& edge) { return edge.line.empty(); });
    const std::vector<int> degrees = node_degrees(graph);
    // Where two arcs leave a node, either one and this give the other.
    std::vector<Arc> both(graph.node_count);
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) both[graph.tail(arc)] ^= arc;
    std::vector<Edge> chains;
    std::vector<bool> taken(graph.edges.size());
    const auto follow = [&](Arc arc) {
        Edge chain{graph.tail(arc), 0, {}};
        while (!taken[edge_of(arc)]) {
            taken[edge_of(arc)] = true;
            Line line = std::move(graph.edges[edge_of(arc)].line);
            if (is_backwards(arc)) std::ranges::reverse(line);
            if (chain.line.empty()) {
                chain.line = std::move(line);
            } else {
                chain.line.insert(chain.line.end(), line.begin() + 1, line.end());
            }
            chain.to = graph.head(arc);
            if (degrees[chain.to] == 2) arc = both[chain.to] ^ opposite(arc);
        }
        chains.push_back(std::move(chain));
    };
    for (const bool rings : {false, true}) {
        for (Arc arc = 0; arc < graph.arc_count(); ++arc) {
            if (!taken[edge_of(arc)] && (rings || degrees[graph.tail(arc)] != 2)) follow(arc);
        }
    }
    graph.edges = std::move(chains);
}

std::vector<int> node_pieces(const RoadGraph& graph) {
    Sets sets(graph.node_count);
    for (const Edge& edge : graph.edges) sets.unite(edge.from, edge.to);
    std::vector<int> pieces(graph.node_count);
    for (int node = 0; node < graph.node_count; ++node) pieces[node] = sets.root(node);
    return pieces;
}

std::vector<double> piece_merits(const RoadGraph& graph) {
    const std::vector<int> pieces = node_pieces(graph);
    std::vector<double> merits(graph.node_count);
    for (const Edge& edge : graph.edges) merits[pieces[edge.from]] += merit(graph, edge.line);
    for (int node = 0; node < graph.node_count; ++node) merits[node] = merits[pieces[node]];
    return merits;
}

}  // namespace trackwright::road_finding
