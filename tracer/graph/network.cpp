#include "tracer/graph/network.h"

#include "tracer/graph/walker.h"

namespace trackwright::road_finding {
namespace {

constexpr std::size_t most_ends = 8;
constexpr std::size_t most_routes = 6;
// In road widths.
constexpr double gate_bonus = 3;
constexpr double least_gate_branch = 1;
constexpr double least_inner_branch = 2.2;
constexpr double castle_reach = 4;
/// A side road must be this even to earn a route.
constexpr double least_branch_evenness = 0.45;
/// One that never meets the main road needs more, and this share of that road's merit.
constexpr double least_separate_evenness = 0.7;
constexpr double least_separate_share = 0.3;

struct Terminal {
    Place place;
    Vec2 at;
    bool gate = false;  ///< On the frame.
    double worth = 0;
};

class Planner {
public:
    Planner(const RoadGraph& graph, int piece, const LookAlike& look_alike)
        : graph_(graph), look_alike_(look_alike), walker_(graph), walked_(graph.edges.size()) {
        const std::vector<int> pieces = node_pieces(graph);
        for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
            merits_.push_back(merit(graph, graph.edges[edge].line));
            if (pieces[graph.edges[edge].from] == piece) edges_.push_back(edge);
        }
        std::ranges::stable_sort(edges_, std::greater(), [&](int edge) { return merits_[edge]; });
        find_terminals();
    }

    Network plan() {
        if (edges_.empty()) return {};
        if (terminals_.size() < 2) {
            add_lap();
        } else {
            add_main_route();
            for (const Terminal& terminal : terminals_) add_branch(terminal);
            for (const int edge : edges_) add_detour(edge);
        }

        for (const int edge : edges_) {
            if (walked_[edge]) {
                network_.roads.push_back(graph_.edges[edge].line);
            } else {
                network_.unwalked_merit += merits_[edge];
            }
        }
        return std::move(network_);
    }

private:
    void find_terminals() {
        for (const int edge : edges_) {
            for (const Arc arc : {2 * edge, 2 * edge + 1}) {
                if (walker_.leaving(graph_.tail(arc)).size() != 1) continue;
                const Vec2 at = graph_.start(arc).at;
                const bool gate = graph_.on_frame(at);
                terminals_.push_back({start_of(graph_, arc), at, gate, merits_[edge] + bonus(gate)});
            }
        }
        std::ranges::stable_sort(terminals_, std::greater(), &Terminal::worth);
        terminals_.resize(std::min(terminals_.size(), most_ends));
    }

    double bonus(bool gate) const { return gate ? gate_bonus * graph_.width() : 0; }

    /// Enemies come from the frame and make for an end inside the picture; failing that, they walk rightwards and down.
    static bool is_spawn(const Terminal& end, const Terminal& other) {
        if (end.gate != other.gate) return end.gate;
        return end.at.x + end.at.y / 2 <= other.at.x + other.at.y / 2;
    }

    void add(const Walk& walk) {
        for (const Arc arc : walk.arcs) walked_[edge_of(arc)] = true;
        walker_.make_one_way(walk);
        network_.routes.push_back(walker_.line_of(walk));
    }

    /// The two ends with the most good road between them, the further apart and the fewer turnings the better.
    void add_main_route() {
        std::optional<Walk> best;
        double best_value = 0;
        for (const Terminal& from : terminals_) {
            for (const Terminal& to : terminals_) {
                if (&from == &to || !is_spawn(from, to)) continue;
                const Walk walk = *walker_.walk(from.place, to.place, {});
                double value =
                    bonus(from.gate) + bonus(to.gate) + distance(from.at, to.at) / 2 - 2 * walker_.turning(walk);
                for (const Arc arc : walk.arcs) value += merits_[edge_of(arc)];
                if (best && value <= best_value) continue;
                best = walk;
                best_value = value;
                spawn_ = from.place;
                exit_ = to.place;
            }
        }
        add(*best);
    }

    /// From `from` along the whole of `arc` to `to`.
    std::optional<Walk> walk_by(Place from, Arc arc, Place to) const {
        std::optional<Walk> walk = walker_.walk(from, start_of(graph_, arc), {});
        const std::optional<Walk> rest = walker_.walk(start_of(graph_, opposite(arc)), to, {arc});
        if (walk->arcs.back() != arc || rest->arcs.front() != arc) return std::nullopt;
        walk->arcs.insert(walk->arcs.end(), rest->arcs.begin() + 1, rest->arcs.end());
        walk->last_spot = rest->last_spot;
        walk->cost += rest->cost;
        return walk;
    }

    /// With no second end, the route goes round the loop and back to where it began.
    void add_lap() {
        const Place start = terminals_.empty() ? Place{edges_.front(), 0} : terminals_.front().place;
        for (const int edge : edges_) {
            if (edge == start.edge && !terminals_.empty()) continue;
            for (const Arc arc : {2 * edge, 2 * edge + 1}) {
                if (const std::optional<Walk> walk = walk_by(start, arc, start)) {
                    add(*walk);
                    mark_loop(edge);
                    return;
                }
            }
        }
        add({{2 * edges_.front()}, 0, graph_.edges[edges_.front()].line.size() - 1});
    }

    /// Adds the option that turns least, if it walks enough good road that no route has yet.
    void add_smoothest(std::initializer_list<std::optional<Walk>> options, double least_widths) {
        const Walk* best = nullptr;
        for (const std::optional<Walk>& walk : options) {
            if (!walk || walker_.goes_against_traffic(*walk)) continue;
            if (best == nullptr || walker_.turning(*walk) < walker_.turning(*best) - graph_.width()) best = &*walk;
        }
        if (best == nullptr) return;
        double new_merit = 0;
        double new_length = 0;
        Line new_road;
        for (const Arc arc : best->arcs) {
            if (walked_[edge_of(arc)]) continue;
            new_merit += merits_[edge_of(arc)];
            const Line& line = graph_.edges[edge_of(arc)].line;
            new_length += line_length(line);
            new_road.insert(new_road.end(), line.begin(), line.end());
        }
        if (new_merit < std::max(least_widths * graph_.width(), least_branch_evenness * new_length)) return;
        if (look_alike_(network_.routes.front(), new_road)) add(*best);
    }

    void mark_loop(int edge) {
        const Edge& road = graph_.edges[edge];
        const bool dead_end = walker_.leaving(road.from).size() == 1 || walker_.leaving(road.to).size() == 1;
        if (!network_.loop && !dead_end) network_.loop = road.line[road.line.size() / 2].at;
    }

    bool wants(int edge) const { return !walked_[edge] && network_.routes.size() < most_routes; }

    /// Another end is another entrance, unless the junction is shaped for leaving by it.
    void add_branch(const Terminal& end) {
        // Every way in from the frame makes for a castle, however the junction is shaped.
        if (wants(end.place.edge) && end.gate && !graph_.on_frame(spot_at(graph_, exit_).at)) {
            add_smoothest({walker_.walk(end.place, exit_, {})}, least_gate_branch);
        }
        if (!wants(end.place.edge)) return;
        add_smoothest({walker_.walk(end.place, exit_, {}), walker_.walk(spawn_, end.place, {})},
                      end.gate ? least_gate_branch : least_inner_branch);
    }

    void add_detour(int edge) {
        if (!wants(edge) || merits_[edge] < least_inner_branch * graph_.width()) return;
        add_smoothest({walk_by(spawn_, 2 * edge, exit_), walk_by(spawn_, 2 * edge + 1, exit_)}, least_inner_branch);
        mark_loop(edge);
    }

    const RoadGraph& graph_;
    const LookAlike& look_alike_;
    Walker walker_;
    std::vector<int> edges_;  ///< Of the piece, best first.
    std::vector<double> merits_;
    std::vector<bool> walked_;
    std::vector<Terminal> terminals_;
    Place spawn_;
    Place exit_;
    Network network_;
};

/// The best connected piece, and any with a good share of its merit.
std::vector<int> large_pieces(const RoadGraph& graph) {
    const std::vector<double> merits = piece_merits(graph);
    const std::vector<int> pieces = node_pieces(graph);
    const double least = least_separate_share * std::ranges::max(merits);
    std::vector<int> large;
    for (int node = 0; node < graph.node_count; ++node) {
        if (pieces[node] == node && merits[node] >= least) large.push_back(node);
    }
    std::ranges::stable_sort(large, std::greater(), [&](int piece) { return merits[piece]; });
    return large;
}

}  // namespace

Network find_network(const RoadGraph& graph, const LookAlike& look_alike) {
    return graph.edges.empty() ? Network{} : Planner(graph, large_pieces(graph).front(), look_alike).plan();
}

void add_separate_roads(Network& network, const RoadGraph& graph, const LookAlike& look_alike) {
    const std::vector<int> pieces = large_pieces(graph);
    const Line main = network.routes.front();
    for (const int piece : std::span(pieces).subspan(1)) {
        const Network other = Planner(graph, piece, look_alike).plan();
        if (other.routes.empty() || network.routes.size() + other.routes.size() > most_routes) continue;
        const Line& route = other.routes.front();
        const bool arrives =
            graph.on_frame(route.back().at) || distance(route.back().at, main.back().at) < castle_reach * graph.width();
        if (!graph.on_frame(route.front().at) || !arrives || !look_alike(main, route)) continue;
        if (merit(graph, route) < least_separate_evenness * line_length(route)) continue;
        network.routes.insert(network.routes.end(), other.routes.begin(), other.routes.end());
        network.roads.insert(network.roads.end(), other.roads.begin(), other.roads.end());
    }
}

}  // namespace trackwright::road_finding
