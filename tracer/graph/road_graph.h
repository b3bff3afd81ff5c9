#pragma once

#include <numeric>
#include <vector>

#include "tracer/graph/line.h"

namespace trackwright::road_finding {

struct Edge {
    int from = 0;
    int to = 0;
    Line line;  ///< At least two spots, the first and last on its nodes.
};

/// An edge walked one way: twice its index, plus one when walked backwards.
using Arc = int;
[[nodiscard]] constexpr int edge_of(Arc arc) { return arc / 2; }
[[nodiscard]] constexpr bool is_backwards(Arc arc) { return arc % 2 == 1; }
[[nodiscard]] constexpr Arc opposite(Arc arc) { return arc ^ 1; }

/// The middle lines of everything in a mask that might be road.
struct RoadGraph {
    std::vector<Edge> edges;
    int node_count = 0;
    double radius = 1;  ///< Half of the usual width.
    Vec2 size;          ///< Of the picture.

    double width() const { return 2 * radius; }
    int arc_count() const { return 2 * static_cast<int>(edges.size()); }
    int tail(Arc arc) const { return is_backwards(arc) ? edges[edge_of(arc)].to : edges[edge_of(arc)].from; }
    int head(Arc arc) const { return tail(opposite(arc)); }
    const Spot& start(Arc arc) const {
        return is_backwards(arc) ? edges[edge_of(arc)].line.back() : edges[edge_of(arc)].line.front();
    }
    Line line(Arc arc) const {
        return is_backwards(arc) ? backwards(edges[edge_of(arc)].line) : edges[edge_of(arc)].line;
    }
    double frame_distance(Vec2 at) const { return std::min({at.x, at.y, size.x - at.x, size.y - at.y}); }
    bool on_frame(Vec2 at) const { return frame_distance(at) < 1.5; }
    /// How far it is from `at` to the frame, going `way`.
    double frame_reach(Vec2 at, Vec2 way) const {
        const auto reach = [](double ahead, double pace) { return ahead / std::max(std::abs(pace), 1e-9); };
        return std::min(reach(way.x > 0 ? size.x - at.x : at.x, way.x), reach(way.y > 0 ? size.y - at.y : at.y, way.y));
    }
};

/// A spot of a graph.
struct Place {
    int edge = 0;
    std::size_t spot = 0;
};
/// The graph has at least one edge.
[[nodiscard]] Place nearest_place(const RoadGraph& graph, Vec2 point);
[[nodiscard]] inline const Spot& spot_at(const RoadGraph& graph, Place place) {
    return graph.edges[place.edge].line[place.spot];
}

[[nodiscard]] inline Place start_of(const RoadGraph& graph, Arc arc) {
    return {edge_of(arc), is_backwards(arc) ? graph.edges[edge_of(arc)].line.size() - 1 : 0};
}

/// For each node, the arcs that leave it.
[[nodiscard]] std::vector<std::vector<Arc>> arcs_by_node(const RoadGraph& graph);
[[nodiscard]] std::vector<int> node_degrees(const RoadGraph& graph);

/// The point `length` along an arc, or its end.
[[nodiscard]] Vec2 point_along(const RoadGraph& graph, Arc arc, double length);

/// The way an arc leaves its node, taken clear of the bend that a junction or a ragged end puts in a middle line.
[[nodiscard]] Vec2 heading(const RoadGraph& graph, Arc arc);

/// 1 for a spot as wide as the road, falling to 0 for one much thinner or wider, or guessed.
[[nodiscard]] double evenness(const Spot& spot, double radius);

/// The length of a line, counting each part by its evenness, and less where it runs along the frame.
[[nodiscard]] double merit(const RoadGraph& graph, const Line& line);

/// Drops edges with an empty line, and makes one edge of any two that meet end to end.
void join_chains(RoadGraph& graph);

/// Sets of numbers that can be united.
class Sets {
public:
    explicit Sets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }
    int root(int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void unite(int a, int b) { parents_[root(a)] = root(b); }

private:
    std::vector<int> parents_;
};

/// For each node, a node that stands for all those connected to it.
[[nodiscard]] std::vector<int> node_pieces(const RoadGraph& graph);

/// For each node, the merit of all that is connected to it.
[[nodiscard]] std::vector<double> piece_merits(const RoadGraph& graph);

}  // namespace trackwright::road_finding
