// Questions about a route or a point that the user placed.
#include "runtime/geometry/polyline.h"
#include "tracer/reading/analysis.h"
#include "tracer/route/finishing.h"
#include "tracer/route/guided.h"

namespace trackwright {
namespace {

using namespace road_finding;

// In road widths.
constexpr double snap_reach = 1.2;
/// How far a route may run straight on from the end of the road, into a gate or a castle.
constexpr double doorway_length = 3;

constexpr std::size_t most_samples = 20'000;

/// About a scene pixel apart, in the picture's pixels.
std::vector<Vec2> samples_of(const Scene& scene, const Route& route) {
    const std::vector<Vec2> points = flatten(route.nodes, 0.2).points;
    return resampled(points, std::max(scene.scale(), polyline_length(points) / most_samples));
}

const Reading& reading_under(const RoadAnalysis& analysis, const Route& route, std::span<const Vec2> samples) {
    if (!route.guides.empty() && !route.edited) return reading_through(analysis, analysis.scene.from_art(route.guides));
    return reading_through(analysis, analysis.scene.from_art(resampled(samples, polyline_length(samples) / 16 + 1)));
}

/// The graph's lines, with a doorway past each loose end, and what the route's own guides would bridge.
std::vector<Line> walkable_lines(const Scene& scene, const Reading& reading, const Route& route) {
    const RoadGraph& graph = reading.graph;
    const std::vector<int> degrees = node_degrees(graph);
    std::vector<Line> lines = guided_legs(scene, reading, scene.from_art(route.guides));
    for (const Edge& edge : graph.edges) lines.push_back(edge.line);
    for (Arc arc = 0; arc < graph.arc_count(); ++arc) {
        if (degrees[graph.tail(arc)] != 1) continue;
        const Vec2 end = graph.start(arc).at;
        lines.push_back(
            guessed_line(std::array{end, end - heading(graph, arc) * (doorway_length * graph.width())}, graph.radius));
    }
    return lines;
}

/// How far outside the road a point lies, in scene pixels.
double distance_off(const Scene& scene, const Reading& reading, std::span<const Line> lines, Vec2 at) {
    if (!scene.holds(at) || reading.mask.at<std::uint8_t>(pixel_at(reading.mask, at / reading.step)) != 0) return 0;
    return std::max(0.0, distance_to(lines, at) - reading.graph.radius - reading.step);
}

std::optional<Spot> ridge_near(const RoadGraph& graph, Vec2 point) {
    if (graph.edges.empty()) return std::nullopt;
    const Place place = nearest_place(graph, point);
    Spot spot = spot_at(graph, place);
    spot.at = nearest_on_polyline(points_of(graph.edges[place.edge].line), point).at;
    return distance(spot.at, point) <= snap_reach * graph.width() ? std::optional(spot) : std::nullopt;
}

}  // namespace

std::optional<RoadPoint> snap_to_road(const RoadAnalysis& analysis, Vec2 point) {
    const Scene& scene = analysis.scene;
    const std::optional<Spot> spot = ridge_near(analysis.readings.front().graph, scene.from_art(point));
    if (!spot) return std::nullopt;
    return RoadPoint{tidy(scene.to_art(spot->at)), tidy(2 * spot->radius * scene.scale())};
}

Route snap_to_road(const RoadAnalysis& analysis, const Route& route) {
    if (route.nodes.size() < 2) return route;
    const Scene& scene = analysis.scene;
    const std::vector<Vec2> samples = samples_of(scene, route);
    const Reading& reading = reading_under(analysis, route, samples);
    // The route becomes guides, moved onto the road where there is one, and close enough together to keep its way.
    std::vector<Vec2> guides = resampled(samples, 1.5 * reading.graph.width() * scene.scale());
    for (Vec2& guide : guides) {
        const Vec2 at = scene.from_art(guide);
        const std::optional<Spot> spot = ridge_near(reading.graph, at);
        if (spot && reading.graph.frame_distance(at) > -1) guide = scene.to_art(spot->at);
    }
    // Guides that crowd together inside a bend would be joined directly, and cut it.
    const auto crowded = [&](Vec2 a, Vec2 b) { return distance(a, b) < 1.1 * reading.graph.width() * scene.scale(); };
    guides.erase(std::unique(guides.begin(), guides.end() - 1, crowded), guides.end() - 1);
    Line rough;
    for (const Line& leg : guided_legs(scene, reading, scene.from_art(guides)))
        rough.insert(rough.end(), leg.begin(), leg.end());
    Route snapped = route;
    snapped.nodes =
        finish_guided_route(scene, reading, {&rough, 1}, std::array{guides.front(), guides.back()}).route.nodes;
    return snapped;
}

std::vector<OffRoadStretch> off_road_stretches(const RoadAnalysis& analysis, const Route& route) {
    if (route.nodes.size() < 2 || analysis.readings.front().network.routes.empty()) return {};
    const Scene& scene = analysis.scene;
    const std::vector<Vec2> samples = samples_of(scene, route);
    const Reading& reading = reading_under(analysis, route, samples);
    const std::vector<Line> lines = walkable_lines(scene, reading, route);
    const double step_px = polyline_length(samples) / static_cast<double>(samples.size() - 1);
    std::vector<OffRoadStretch> stretches;
    bool was_off = false;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double off_px = distance_off(scene, reading, lines, scene.from_art(samples[i])) * scene.scale();
        const double along_px = static_cast<double>(i) * step_px;
        if (off_px > 0 && !was_off) stretches.push_back({.from_px = along_px});
        was_off = off_px > 0;
        if (!was_off) continue;
        OffRoadStretch& stretch = stretches.back();
        stretch.points.push_back(samples[i]);
        stretch.to_px = along_px;
        if (off_px > stretch.worst_px) stretch.worst_at = samples[i];
        stretch.worst_px = std::max(stretch.worst_px, off_px);
    }
    // Clipping a corner is not leaving the road.
    const double radius_px = reading.graph.radius * scene.scale();
    std::erase_if(stretches,
                  [&](const OffRoadStretch& stretch) { return stretch.to_px - stretch.from_px < radius_px; });
    return stretches;
}

}  // namespace trackwright
