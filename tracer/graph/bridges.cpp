#include "tracer/graph/bridges.h"

#include <optional>

namespace trackwright::road_finding {
namespace {

/// A bridge costs its length in road widths, and more when it bends. None costs more than this.
constexpr double dearest = 9;
/// Joining a road's side or leaving the picture has one end for evidence where a gap has two.
constexpr double one_ended_factor = 3;

/// A loose end, seen from a little way back: its last spots curl towards whatever cuts it off.
struct End {
    Arc arc = 0;  ///< Leads from the end into the road.
    int node = 0;
    Vec2 at;
    Vec2 outwards;
    std::size_t curled_spots = 0;
};

struct Bridge {
    double cost = 0;
    std::size_t end = 0;
    std::optional<std::size_t> other_end;
    std::optional<int> side_node;  ///< Stands for the piece whose side is joined.
    std::vector<Vec2> corners;
};

std::vector<End> loose_ends(const RoadGraph& graph) {
    const std::vector<int> degrees = node_degrees(graph);
    std::vector<End> ends;
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) {
        if (degrees[graph.tail(arc)] != 1 || graph.on_frame(graph.start(arc).at)) continue;
        const Line line = graph.line(arc);
        std::size_t curled = 0;
        while (3 * (curled + 1) < line.size() && line[curled].radius < 0.8 * graph.radius &&
               distance(line[curled].at, line[0].at) < graph.width()) {
            ++curled;
        }
        const double back = line_length(std::span(line).first(curled + 1));
        const Vec2 outwards = unit(line[curled].at - point_along(graph, arc, back + 1.25 * graph.width()));
        ends.push_back({arc, graph.tail(arc), line[curled].at, outwards, curled});
    }
    return ends;
}

/// Straight across, or round the corner where the two roads would meet.
Bridge span_between(const End& from, const End& to, double width) {
    const Vec2 chord = to.at - from.at;
    const double gap = length(chord) / width;
    const double aim = std::max(angle_between(from.outwards, chord), angle_between(to.outwards, -chord));
    Bridge best{.cost = gap * (1 + 6 * aim * aim), .corners = {from.at, to.at}};
    const double turn = cross(from.outwards, to.outwards);
    if (std::abs(turn) < 0.7) return best;
    const double first = cross(chord, to.outwards) / turn;
    const double second = cross(chord, from.outwards) / turn;
    const double cost = 2 * (first + second) / width;
    if (first < 0 || second < 0 || cost > best.cost) return best;
    return {.cost = cost, .corners = {from.at, from.at + from.outwards * first, to.at}};
}

Bridge span_to_frame(const RoadGraph& graph, const End& end) {
    const double gap = graph.frame_reach(end.at, end.outwards);
    return {.cost = one_ended_factor * gap / graph.width() + 1, .corners = {end.at, end.at + end.outwards * gap}};
}

Bridge span_to_side(const RoadGraph& graph, const End& end, const std::vector<int>& pieces) {
    Bridge best{.cost = dearest};
    for (const Edge& edge : graph.edges) {
        const bool same_piece = pieces[edge.from] == pieces[end.node];
        for (const Spot& spot : edge.line) {
            const double ahead = dot(spot.at - end.at, end.outwards);
            const double aside = std::abs(cross(spot.at - end.at, end.outwards));
            if (ahead < graph.width() || aside > graph.radius) continue;
            const double cost = (same_piece ? one_ended_factor : 1.5) * (ahead + 2 * aside) / graph.width() + 2;
            if (cost < best.cost) best = {.cost = cost, .side_node = edge.from, .corners = {end.at, spot.at}};
        }
    }
    return best;
}

/// The cheapest first. A scrap of road vouches only for a short bridge.
std::vector<Bridge> possible_bridges(const RoadGraph& graph, const std::vector<End>& ends) {
    const std::vector<int> pieces = node_pieces(graph);
    const std::vector<double> merits = piece_merits(graph);
    std::vector<Bridge> bridges;
    const auto budget = [&](int node) { return std::min(dearest, 2 + 2 * merits[node] / graph.width()); };
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const auto offer = [&](Bridge bridge, int far_node) {
            bridge.end = i;
            if (bridge.cost < std::min(budget(ends[i].node), budget(far_node))) bridges.push_back(std::move(bridge));
        };
        for (std::size_t j = 0; j < i; ++j) {
            if (distance(ends[i].at, ends[j].at) > budget(ends[i].node) * graph.width()) continue;
            Bridge bridge = span_between(ends[i], ends[j], graph.width());
            bridge.other_end = j;
            if (pieces[ends[i].node] == pieces[ends[j].node]) bridge.cost *= 1.5;
            offer(std::move(bridge), ends[j].node);
        }
        offer(span_to_frame(graph, ends[i]), ends[i].node);
        if (merits[ends[i].node] < 2 * graph.width()) continue;
        if (const Bridge bridge = span_to_side(graph, ends[i], pieces); bridge.side_node)
            offer(bridge, *bridge.side_node);
    }
    std::ranges::stable_sort(bridges, {}, &Bridge::cost);
    return bridges;
}

void cut_curl(RoadGraph& graph, const End& end) {
    Line& line = graph.edges[edge_of(end.arc)].line;
    const auto count = static_cast<std::ptrdiff_t>(end.curled_spots);
    const auto first = is_backwards(end.arc) ? line.end() - count : line.begin();
    line.erase(first, first + count);
}

/// The node at the spot nearest to `point`, made by splitting an edge if need be.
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

}  // namespace

void bridge_gaps(RoadGraph& graph, const Passable& passable) {
    const std::vector<End> ends = loose_ends(graph);
    std::vector<bool> joined(ends.size());
    std::vector<Bridge> built;
    for (const Bridge& bridge : possible_bridges(graph, ends)) {
        const std::size_t other = bridge.other_end.value_or(bridge.end);
        if (joined[bridge.end] || joined[other]) continue;
        if (!std::ranges::all_of(guessed_line(bridge.corners, graph.radius), passable, &Spot::at)) continue;
        joined[bridge.end] = joined[other] = true;
        built.push_back(bridge);
    }
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (joined[i]) cut_curl(graph, ends[i]);
    }
    for (const Bridge& bridge : built) {
        const int far_node = bridge.other_end   ? ends[*bridge.other_end].node
                             : bridge.side_node ? node_at(graph, bridge.corners.back())
                                                : graph.node_count++;
        graph.edges.push_back({ends[bridge.end].node, far_node, guessed_line(bridge.corners, graph.radius)});
    }
    join_chains(graph);
}

}  // namespace trackwright::road_finding
