#include "tracer/graph/ends.h"

namespace trackwright::road_finding {
namespace {

End loose_end(const RoadGraph& graph, Arc arc) {
    const Line line = graph.line(arc);
    std::size_t curled = 0;
    while (3 * (curled + 1) < line.size() && line[curled].radius < 0.8 * graph.radius &&
           distance(line[curled].at, line[0].at) < graph.width()) {
        ++curled;
    }
    const double back = line_length(std::span(line).first(curled + 1));
    const Vec2 outwards = unit(line[curled].at - point_along(graph, arc, back + 1.25 * graph.width()));
    return {arc, graph.tail(arc), line[curled].at, outwards, true, curled};
}

}  // namespace

std::vector<End> find_ends(const RoadGraph& graph) {
    std::vector<End> ends;
    const std::vector<int> degrees = node_degrees(graph);
    std::vector<std::vector<Arc>> forks(graph.node_count);
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) {
        const int node = graph.tail(arc);
        if (degrees[node] == 1 && !graph.on_frame(graph.start(arc).at)) ends.push_back(loose_end(graph, arc));
        if (degrees[node] != 3) continue;
        forks[node].push_back(arc);
        if (const std::optional<Arc> stem = stem_of(graph, forks[node])) {
            ends.push_back({*stem, node, graph.start(*stem).at, -heading(graph, *stem), false});
        }
    }
    return ends;
}

void cut_curl(RoadGraph& graph, const End& end) {
    Line& line = graph.edges[edge_of(end.arc)].line;
    const auto count = static_cast<std::ptrdiff_t>(end.curled_spots);
    const auto first = is_backwards(end.arc) ? line.end() - count : line.begin();
    line.erase(first, first + count);
}

int node_at(RoadGraph& graph, Vec2 point) {
    const Place place = nearest_place(graph, point);
    Edge& edge = graph.edges[place.edge];
    if (place.spot == 0) return edge.from;
    if (place.spot + 1 == edge.line.size()) return edge.to;
    Edge rest{
        graph.node_count++, edge.to, {edge.line.begin() + static_cast<std::ptrdiff_t>(place.spot), edge.line.end()}};
    edge.to = rest.from;
    edge.line.resize(place.spot + 1);
    graph.edges.push_back(std::move(rest));
    return graph.edges.back().from;
}

std::optional<Arc> stem_of(const RoadGraph& graph, std::span<const Arc> arcs) {
    if (arcs.size() != 3) return std::nullopt;
    std::optional<Arc> stem;
    double straightest = -0.7;
    for (std::size_t i = 0; i < 3; ++i) {
        const double cosine = dot(heading(graph, arcs[(i + 1) % 3]), heading(graph, arcs[(i + 2) % 3]));
        if (cosine < straightest) stem = arcs[i];
        straightest = std::min(straightest, cosine);
    }
    return stem;
}

}  // namespace trackwright::road_finding
