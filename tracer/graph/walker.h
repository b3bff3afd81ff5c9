#pragma once

#include <optional>
#include <vector>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// A way over a graph. It starts part of the way along its first arc, and stops part of the way along its last.
struct Walk {
    std::vector<Arc> arcs;
    std::size_t first_spot = 0;  ///< An index into the edge's line, whichever way it is walked.
    std::size_t last_spot = 0;
    double cost = 0;
};

/// The length of a line, with what is not good road counted twice.
[[nodiscard]] double walking_cost(const RoadGraph& graph, const Line& line);

/// Finds the ways that a walker would take: short, but straight on at a crossing, so that a loop is not skipped.
class Walker {
public:
    /// Keeps a reference to `graph`.
    explicit Walker(const RoadGraph& graph);

    struct Manner {
        std::optional<Arc> arriving_by;  ///< Turning back from this is avoided.
        bool may_turn_at_crossings = false;
    };
    /// Empty when the places are not connected.
    [[nodiscard]] std::optional<Walk> walk(Place from, Place to, const Manner& manner) const;

    /// From now on, walks avoid going against this one.
    void make_one_way(const Walk& walk);
    [[nodiscard]] bool goes_against_traffic(const Walk& walk) const;

    /// The cost of all the turns that a walk makes at junctions.
    [[nodiscard]] double turning(const Walk& walk) const;

    [[nodiscard]] Line line_of(const Walk& walk) const;

    const std::vector<Arc>& leaving(int node) const { return leaving_[node]; }

private:
    double bend(Arc in, Arc out) const { return angle_between(-headings_[opposite(in)], headings_[out]); }
    double turn_cost(Arc in, Arc out, bool may_turn_at_crossings) const;
    double cost_to(Arc arc, std::size_t spot) const;
    void pair_crossing(const std::vector<Arc>& arcs);

    const RoadGraph& graph_;
    std::vector<std::vector<Arc>> leaving_;
    std::vector<Vec2> headings_;
    std::vector<double> costs_;
    std::vector<std::optional<Arc>> straight_on_;  ///< For an arc that ends in a crossing.
    std::vector<bool> against_traffic_;
};

}  // namespace trackwright::road_finding
