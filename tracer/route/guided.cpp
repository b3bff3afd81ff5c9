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
/// In road widths, from the end of a road to a spawn or an exit on the building there.
constexpr double door_reach = 3.5;
/// In radians: the building is ahead of the road, not beside it.
constexpr double door_angle = 1;

class Guide {
public:
    Guide(const Scene& scene, const Reading& reading)
        : scene_(scene), reading_(reading), graph_(reading.graph), walker_(graph_), pieces_(node_pieces(graph_)) {}

    Line leg(Vec2 from, Vec2 to, bool first, bool last) {
        const bool whole = first && last;  // A spawn beside its exit is no call for a short cut.
        const std::optional<Place> start = place_under(from, 1.3);
        const std::optional<Place> goal = place_under(to, 1.3);
        const double widths = distance(from, to) / graph_.width();
        if (!whole && widths < 1) return straight(from, to);
        manner_.may_turn_at_crossings = !whole && widths < turn_reach;
        const bool joined = start && goal && piece(*start) == piece(*goal);
        std::optional<Line> line = joined ? walk(arms_at(*start), arms_at(*goal))
                                          : by_doors(from, to, entries(from, first), entries(to, last));
        if (!line) line = across_country(from, to);
        if (whole) return joined && line_length(*line) < graph_.width() ? lap(*start, *goal) : *line;
        const double strayed = distance(from, line->front().at) + distance(line->back().at, to);
        const double cost = walking_cost(graph_, *line) + 2 * strayed;
        return widths > hop_reach || cost < (2 * widths + 1) * graph_.width() ? *line : straight(from, to);
    }

private:
    Line straight(Vec2 from, Vec2 to) {
        manner_.arriving_by.reset();
        return guessed_line(std::array{from, to}, graph_.radius);
    }

    /// The nearest place, if `point` is within `radii` half widths of it.
    std::optional<Place> place_under(Vec2 point, double radii) const {
        if (graph_.edges.empty()) return std::nullopt;
        const Place place = nearest_place(graph_, point);
        const Spot& spot = spot_at(graph_, place);
        if (distance(spot.at, point) > radii * std::max(spot.radius, graph_.radius) + 1) return std::nullopt;
        return place;
    }

    /// Where a guide may join the graph. A spawn or an exit often lies on a gate or a castle, past the end of its road.
    std::vector<Place> entries(Vec2 guide, bool terminal) const {
        std::vector<Place> places;
        if (const std::optional<Place> under = place_under(guide, 1.3)) places.push_back(*under);
        for (Arc arc = 0; terminal && arc < graph_.arc_count(); ++arc) {
            const Vec2 beyond = guide - graph_.start(arc).at;
            if (walker_.leaving(graph_.tail(arc)).size() == 1 && length(beyond) < door_reach * graph_.width() &&
                angle_between(beyond, -heading(graph_, arc)) < door_angle) {
                places.push_back(start_of(graph_, arc));
            }
        }
        return places;
    }

    /// Along one piece of road, by the pair of entries that leaves least to guess.
    std::optional<Line> by_doors(Vec2 from, Vec2 to, const std::vector<Place>& starts,
                                 const std::vector<Place>& goals) {
        std::optional<std::pair<Place, Place>> best;
        double least = distance(from, to);
        for (const Place start : starts) {
            for (const Place goal : goals) {
                const double guessed =
                    distance(from, spot_at(graph_, start).at) + distance(spot_at(graph_, goal).at, to);
                if (piece(start) != piece(goal) || guessed >= least) continue;
                best = {start, goal};
                least = guessed;
            }
        }
        if (!best) return std::nullopt;
        Line line = walk({best->first}, {best->second});
        const auto extend = [&](Vec2 guide) {
            std::ranges::reverse(line);
            if (distance(line.back().at, guide) < graph_.radius) return;
            const Line more = guessed_line(std::array{line.back().at, guide}, graph_.radius);
            line.insert(line.end(), more.begin() + 1, more.end());
        };
        extend(from);
        extend(to);
        return line;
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
        legs.push_back(guide.leg(guides[i - 1], guides[i], i == 1, i + 1 == guides.size()));
    return legs;
}

}  // namespace trackwright::road_finding
