#include "tracer/route/guided.h"

#include <array>

#include "runtime/geometry/polyline.h"
#include "tracer/graph/walker.h"
#include "tracer/route/cost_grid.h"

namespace trackwright::road_finding {
namespace {

// In road widths. Close guides are the user overruling the graph.
constexpr double hop_reach = 2.5;
constexpr double turn_reach = 5;

class Guide {
public:
    Guide(const Scene& scene, const Reading& reading)
        : scene_(scene), reading_(reading), graph_(reading.graph), walker_(graph_), pieces_(node_pieces(graph_)) {}

    /// `whole` when the two guides are the only ones: a spawn beside its exit is no call for a short cut.
    Line leg(Vec2 from, Vec2 to, bool whole) {
        const std::optional<Place> start = place_under(from, 1.3);
        const std::optional<Place> goal = place_under(to, 1.3);
        const double widths = distance(from, to) / graph_.width();
        if (!whole && widths < 1) return straight(from, to);
        manner_.may_turn_at_crossings = !whole && widths < turn_reach;
        if (!start || !goal || piece(*start) != piece(*goal)) return across_country(from, to);
        Line line = walk(arms_at(*start), arms_at(*goal));
        if (whole && line_length(line) < graph_.width()) return lap(*start, *goal);
        if (whole || widths > hop_reach || line_length(line) < (2 * widths + 1) * graph_.width()) return line;
        return straight(from, to);
    }

private:
    Line straight(Vec2 from, Vec2 to) {
        manner_.arriving_by.reset();
        return guessed_line(std::array{from, to}, graph_.radius);
    }

    /// The nearest place, if `point` is within `radii` half widths of it .
    std::optional<Place> place_under(Vec2 point, double radii) const {
        if (graph_.edges.empty()) return std::nullopt;
        const Place place = nearest_place(graph_, point);
        const Spot& spot = spot_at(graph_, place);
        if (distance(spot.at, point) > radii * std::max(spot.radius, graph_.radius) + 1) return std::nullopt;
        return place;
    }

    int piece(Place place) const { return pieces_[graph_.edges[place.edge].from]; }

    /// A guide on a junction stands on all its arms, so the route may turn there.
    std::vector<Place> arms_at(Place place) const {
        std::vector<Place> arms;
        for (const Arc arc : {2 * place.edge, 2 * place.edge + 1}) {
            const std::vector<Arc>& leaving = walker_.leaving(graph_.tail(arc));
            if (leaving.size() < 3 || distance(graph_.start(arc).at, spot_at(graph_, place).at) > graph_.radius)
                continue;
            for (const Arc arm : leaving) arms.push_back(start_of(graph_, arm));
        }
        return arms.empty() ? std::vector{place} : arms;
    }

    /// The cheapest from any of some places to any of the others.
    Line walk(const std::vector<Place>& starts, const std::vector<Place>& goals) {
        if (starts.size() > 1) manner_.arriving_by.reset();
        std::vector<Walk> walks;
        for (const Place from : starts) {
            for (const Place to : goals) walks.push_back(*walker_.walk(from, to, manner_));
        }
        const Walk& best = *std::ranges::min_element(walks, {}, &Walk::cost);
        manner_.arriving_by = best.arcs.back();
        return walker_.line_of(best);
    }

    /// An exit on top of its spawn asks for a lap: out to the furthest place and on round, or else back.
    Line lap(Place from, Place to) {
        Place furthest = from;
        const auto away = [&](Place place) { return distance(spot_at(graph_, place).at, spot_at(graph_, from).at); };
        for (Place place; place.edge < std::ssize(graph_.edges); ++place.edge) {
            for (place.spot = 0; place.spot < graph_.edges[place.edge].line.size(); ++place.spot) {
                if (piece(place) == piece(from) && away(place) > away(furthest)) furthest = place;
            }
        }
        manner_.arriving_by.reset();
        Line line = walk({from}, {furthest});
        const Line back = walk({furthest}, {to});
        line.insert(line.end(), back.begin(), back.end());
        return line;
    }

    /// The cheapest path finds the way between pieces of the graph, but would skip the loops within one.
    Line across_country(Vec2 from, Vec2 to) {
        if (costs_.empty()) costs_ = cost_grid(scene_, reading_);
        const std::vector<Vec2> path = cheapest_path(scene_, costs_, from, to);
        std::vector<std::optional<Place>> places(path.size());
        std::ranges::transform(path, places.begin(), [&](Vec2 point) { return place_under(point, 0.3); });
        Line line;
        std::vector<Vec2> off_graph;
        const auto append = [&](const Line& part) { line.insert(line.end(), part.begin(), part.end()); };
        const auto end_off_graph = [&] {
            if (off_graph.size() > 1) {
                append(guessed_line(simplified(off_graph, graph_.radius / 2 + 1), graph_.radius));
                manner_.arriving_by.reset();
            }
        };
        for (std::size_t i = 0; i < path.size(); ++i) {
            std::size_t last = i;
            for (std::size_t j = i; places[i] && j < path.size(); ++j) {
                if (places[j] && piece(*places[j]) == piece(*places[i])) last = j;
            }
            if (last == i) {
                off_graph.push_back(path[i]);
                continue;
            }
            off_graph.push_back(spot_at(graph_, *places[i]).at);
            end_off_graph();
            append(walk({*places[i]}, {*places[last]}));
            off_graph = {line.back().at};
            i = last;
        }
        end_off_graph();
        return line;
    }

    const Scene& scene_;
    const Reading& reading_;
    const RoadGraph& graph_;
    Walker walker_;
    std::vector<int> pieces_;
    Walker::Manner manner_;
    cv::Mat costs_;
};

}  // namespace

std::vector<Line> guided_legs(const Scene& scene, const Reading& reading, std::span<const Vec2> guides) {
    Guide guide(scene, reading);
    std::vector<Line> legs;
    for (std::size_t i = 1; i < guides.size(); ++i)
        legs.push_back(guide.leg(guides[i - 1], guides[i], guides.size() == 2));
    return legs;
}

}  // namespace trackwright::road_finding
