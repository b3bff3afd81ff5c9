#include "tracer/graph/bridges.h"

#include <optional>

#include "runtime/geometry/polyline.h"
#include "tracer/graph/ends.h"

namespace trackwright::road_finding {
namespace {

/// A bridge costs its length in road widths, times its tolls, and more when it bends. None costs more than this.
constexpr double dearest = 9;
/// Leaving the picture has one end for evidence where a gap has two.
constexpr double frame_factor = 4.5;
/// In road widths: a piece this long is surely road, and wants joining to the rest.
constexpr double sure_piece = 4;
/// Between ends of pieces this long, a bad aim may only mean that a bend is hidden too, and costs no more than this.
constexpr double likely_piece = 1.5;
constexpr double hidden_bend_factor = 2.2;
/// For guessing a junction as well as a road.
constexpr double junction_cost = 2.5;

struct Bridge {
    std::vector<Vec2> corners;
    double factor = 1;  ///< On its length, for how badly it is aimed.
    double cost = 0;
    const End* from = nullptr;
    const End* to = nullptr;  ///< Null when it joins a road's side or the frame.
    std::optional<int> side_node;
};

/// Straight across, or round the corner where the two roads would meet.
Bridge span_between(const End& from, const End& to) {
    const Vec2 chord = to.at - from.at;
    const double aim = std::max(angle_between(from.outwards, chord), angle_between(to.outwards, -chord));
    Bridge straight{{from.at, to.at}, 1 + 6 * aim * aim};
    const double turn = cross(from.outwards, to.outwards);
    if (std::abs(turn) < 0.7) return straight;
    const double first = cross(chord, to.outwards) / turn;
    const double second = cross(chord, from.outwards) / turn;
    if (first < 0 || second < 0) return straight;
    return {{from.at, from.at + from.outwards * first, to.at}, 2};
}

/// One round of bridging: offers are gathered, and the cheapest are built.
class Builder {
public:
    Builder(RoadGraph& graph, const Toll& toll)
        : graph_(graph),
          toll_(toll),
          ends_(find_ends(graph)),
          pieces_(node_pieces(graph)),
          merits_(piece_merits(graph)) {}

    void offer_facing_ends() {
        for (const End& from : ends_) {
            for (const End& to : ends_) {
                if (&from == &to) break;
                if (distance(from.at, to.at) > budget(from.node) * graph_.width()) continue;
                const bool same_piece = pieces_[from.node] == pieces_[to.node];
                if ((!from.loose || !to.loose) && (!is_sure(from.node) || !is_sure(to.node))) continue;
                if (!from.loose && !to.loose && same_piece) continue;
                Bridge bridge = span_between(from, to);
                if (same_piece) {
                    bridge.factor *= 1.5;
                } else if (from.loose && to.loose &&
                           std::min(merits_[from.node], merits_[to.node]) > likely_piece * graph_.width()) {
                    bridge.factor = std::min(bridge.factor, hidden_bend_factor);
                }
                bridge.to = &to;
                offer(std::move(bridge), from, to.node);
            }
        }
    }

    /// Between two long pieces a bridge may leave at any angle, as one road is likelier than two.
    void offer_sides() {
        for (const End& end : ends_) {
            if (!end.loose || merits_[end.node] < 2 * graph_.width()) continue;
            for (const Edge& edge : graph_.edges) {
                if (pieces_[edge.from] == pieces_[end.node]) continue;
                const bool may_turn = is_sure(end.node) && is_sure(edge.from);
                for (std::size_t i = 0; i < edge.line.size(); i += 2) {
                    const Vec2 chord = edge.line[i].at - end.at;
                    if (length_squared(chord) > std::pow(dearest * graph_.width(), 2)) continue;
                    if (!may_turn && dot(chord, end.outwards) < std::max(graph_.width(), 0.9 * length(chord))) continue;
                    const double aim = angle_between(end.outwards, chord);
                    const double factor = may_turn ? 1 + 0.25 * aim * aim : 2 * (1 + 6 * aim * aim);
                    offer({.corners = {end.at, edge.line[i].at},
                           .factor = factor,
                           .cost = junction_cost,
                           .side_node = edge.from},
                          end, edge.from);
                }
            }
        }
    }

    void offer_frame() {
        for (const End& end : ends_) {
            if (!end.loose) continue;
            const double reach = graph_.frame_reach(end.at, end.outwards);
            const double slant = reach / graph_.frame_distance(end.at);
            offer({{end.at, end.at + end.outwards * reach}, frame_factor * slant}, end, end.node);
        }
    }

    void build() {
        const std::vector<Bridge> chosen = choose();
        if (chosen.empty()) return;
        for (const Bridge& bridge : chosen) {
            cut_curl(graph_, *bridge.from);
            if (bridge.to != nullptr) cut_curl(graph_, *bridge.to);
        }
        for (const Bridge& bridge : chosen) {
            const int far_node = bridge.to != nullptr ? bridge.to->node
                                 : bridge.side_node   ? node_at(graph_, bridge.corners.back())
                                                      : graph_.node_count++;
            graph_.edges.push_back({bridge.from->node, far_node, guessed_line(bridge.corners, graph_.radius)});
        }
        join_chains(graph_);
    }

private:
    bool is_sure(int node) const { return merits_[node] >= sure_piece * graph_.width(); }

    /// A scrap of road vouches only for a short bridge.
    double budget(int node) const { return std::min(dearest, 2 + 2 * merits_[node] / graph_.width()); }

    double mean_toll(std::span<const Vec2> corners) const {
        const std::vector<Vec2> points = resampled(corners, 2);
        return std::transform_reduce(points.begin(), points.end(), 0.0, std::plus(), std::cref(toll_)) /
               static_cast<double>(points.size());
    }

    void offer(Bridge bridge, const End& from, int far_node) {
        const double limit = std::min(budget(from.node), budget(far_node));
        const double cost = bridge.factor * polyline_length(bridge.corners) / graph_.width();
        if (bridge.cost + least_toll * cost > limit) return;
        bridge.cost += cost * mean_toll(bridge.corners);
        bridge.from = &from;
        if (bridge.cost < limit) offers_.push_back(std::move(bridge));
    }

    /// Each end takes one bridge. Only two loose ends may close a loop between pieces that this round has joined.
    std::vector<Bridge> choose() {
        std::ranges::stable_sort(offers_, {}, &Bridge::cost);
        std::vector<bool> taken(graph_.node_count);
        Sets joined(graph_.node_count);
        std::vector<Bridge> chosen;
        for (Bridge& bridge : offers_) {
            const End& other = bridge.to != nullptr ? *bridge.to : *bridge.from;
            if (taken[bridge.from->node] || taken[other.node]) continue;
            const int near = pieces_[bridge.from->node];
            const int far = pieces_[bridge.side_node.value_or(other.node)];
            const bool end_to_end = bridge.to != nullptr && bridge.from->loose && other.loose;
            if (!end_to_end && near != far && joined.root(near) == joined.root(far)) continue;
            taken[bridge.from->node] = taken[other.node] = true;
            joined.unite(near, far);
            chosen.push_back(std::move(bridge));
        }
        return chosen;
    }

    RoadGraph& graph_;
    const Toll& toll_;
    std::vector<End> ends_;
    std::vector<int> pieces_;
    std::vector<double> merits_;
    std::vector<Bridge> offers_;
};

}  // namespace

void bridge_gaps(RoadGraph& graph, const Toll& toll) {
    Builder facing(graph, toll);
    facing.offer_facing_ends();
    facing.build();
    // Pieces have grown, and so have their budgets.
    Builder rest(graph, toll);
    rest.offer_facing_ends();
    rest.offer_sides();
    rest.offer_frame();
    rest.build();
}

}  // namespace trackwright::road_finding
