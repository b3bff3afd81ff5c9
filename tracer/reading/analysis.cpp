#include "tracer/reading/analysis.h"

#include <limits>

#include "runtime/lab/work.h"
#include "tracer/reading/growth.h"
#include "tracer/reading/swatch_shares.h"

namespace trackwright::road_finding {
namespace {

/// In scene pixels, for a first look.
constexpr double first_radius = 7;
/// A road this narrow is hardly resolved, and seems wider than it is.
constexpr double narrow_radius = 4.4;
/// A road of which less is seen was pieced together.
constexpr double patchy_share = 0.87;

constexpr std::size_t coarse_refits = 5;
constexpr std::size_t fine_refits = 2;
constexpr std::size_t grown_readings = 2;
/// A reading this far behind the best is not worth refitting.
constexpr double hopeless_lead = 5;
/// Below this score, the road may be a line too thin to have been seen.
constexpr double no_road_score = -5;

/// In score. The fine layer places the same route better, but one that it changes is more often a slip.
constexpr double fine_advantage = 0.3;

/// What the score loses when every point given lies far from a reading's roads.
constexpr double miss_penalty = 10;

/// The lesser share of either reading's roads that is within so many half widths of the other's.
double overlap(const Reading& a, const Reading& b, double radii) {
    const double reach = radii * std::max({a.graph.radius, b.graph.radius, 3.0});
    return std::min(share_near(a.network.roads, b.network.roads, reach),
                    share_near(b.network.roads, a.network.roads, reach));
}

void keep(std::vector<Reading>& readings, Reading reading) {
    if (reading.network.routes.empty() || line_length(reading.network.routes.front()) < 1.5 * reading.graph.width())
        return;
    const auto place = std::ranges::upper_bound(readings, reading.score, std::greater(), &Reading::score);
    readings.insert(place, std::move(reading));
}

/// Reads on every core, and keeps the results in their order, so that ties fall the same way each time.
void keep_each(std::vector<Reading>& readings, std::size_t count,
               const std::function<std::optional<Reading>(std::size_t)>& read) {
    std::vector<std::optional<Reading>> results(count);
    for_each_index(count, {}, [&](std::size_t i) { results[i] = read(i); });
    for (std::optional<Reading>& result : results) {
        if (result) keep(readings, std::move(*result));
    }
}

std::vector<RoadColours> proposals_for(const Scene& scene) {
    std::vector<RoadColours> proposals = propose_road_colours(scene.palette, scene.coarse.swatches);
    std::vector<Line> stroked;
    for (const RoadStroke& stroke : scene.strokes) {
        if (!stroke.road) continue;
        stroked.push_back(guessed_line(stroke.points, stroke.radius_px));
        for (Spot& spot : stroked.back()) spot.guessed = false;
    }
    // The road is whatever looks like the ground under the strokes, or else the strokes alone.
    if (!stroked.empty())
        proposals.insert(proposals.end(), {colours_along(scene, stroked, first_radius), RoadColours{}});
    return proposals;
}

/// Adds what `improved` makes of each of the best few readings that differ.
void improve_best(RoadAnalysis& analysis, std::size_t count,
                  const std::function<std::optional<Reading>(const Reading&)>& improved) {
    std::vector<const Reading*> chosen;
    for (const Reading& reading : analysis.readings) {
        if (chosen.size() == count || reading.score < analysis.readings.front().score - hopeless_lead) break;
        if (std::ranges::none_of(chosen, [&](const Reading* other) { return agree(reading, *other); })) {
            chosen.push_back(&reading);
        }
    }
    keep_each(analysis.readings, chosen.size(), [&](std::size_t i) { return improved(*chosen[i]); });
}

/// Reads again with colours learnt from the roads that were found.
Reading refitted(const Scene& scene, const Layer& layer, const Reading& reading) {
    const double radius = reading.graph.radius;
    Reading again = read_roads(scene, layer, colours_along(scene, reading.network.roads, radius), radius);
    if (again.step < reading.step && !again.network.routes.empty()) {
        again.score += overlap(again, reading, 0.8) == 1 ? fine_advantage : -fine_advantage;
    }
    return again;
}

/// False when cancelled.
bool read_scene(RoadAnalysis& analysis, const std::function<bool(double)>& cancelled) {
    const Scene& scene = analysis.scene;
    const std::vector<RoadColours> proposals = proposals_for(scene);
    if (cancelled(0.3)) return false;
    keep_each(analysis.readings, proposals.size(),
              [&](std::size_t i) { return read_roads(scene, scene.coarse, proposals[i], first_radius); });
    if (cancelled(0.7)) return false;
    improve_best(analysis, coarse_refits, [&](const Reading& old) { return refitted(scene, scene.coarse, old); });
    improve_best(analysis, fine_refits, [&](const Reading& old) { return refitted(scene, scene.fine, old); });
    improve_best(analysis, grown_readings, [&](const Reading& old) { return grown(scene, old); });
    return !cancelled(0.9);
}

double best_score(const RoadAnalysis& analysis) {
    return analysis.readings.empty() ? std::numeric_limits<double>::lowest() : analysis.readings.front().score;
}

struct SecondLook {
    Look look;
    double lead = 0;  ///< In score, that it needs over the reading so far.
};

std::vector<SecondLook> second_looks(const RoadAnalysis& first) {
    if (best_score(first) <= no_road_score) return {{Look::closer}, {Look::dark_widened}, {Look::light_widened}};
    const Reading& best = first.readings.front();
    if (best.graph.radius < narrow_radius) return {{Look::closer, 0.5}};
    // This may be the ground between a narrow road's arms. But from close by, any outline is a road too.
    if (best.score < sure_score || best.cues.seen < patchy_share) return {{Look::closer, 2}};
    return {};
}

}  // namespace

bool agree(const Reading& a, const Reading& b) { return overlap(a, b, 1) > 0.9; }

const Reading& reading_through(const RoadAnalysis& analysis, std::span<const Vec2> points) {
    const Reading* best = nullptr;
    double best_value = 0;
    for (const Reading& reading : analysis.readings) {
        if (best != nullptr && reading.score <= best_value) break;
        double value = reading.score;
        for (const Vec2 point : points) {
            const double widths =
                distance_to(reading.network.roads, point) / (2 * std::min(reading.graph.radius, 1.5 * first_radius));
            value -= miss_penalty * std::clamp((widths - 0.4) / 3, 0.0, 1.0) / static_cast<double>(points.size());
        }
        if (best != nullptr && value <= best_value) continue;
        best = &reading;
        best_value = value;
    }
    return *best;
}

}  // namespace trackwright::road_finding

namespace trackwright {

std::shared_ptr<const RoadAnalysis> analyse_roads(const Image& art, std::span<const RoadStroke> strokes,
                                                  const TraceProgress& progress) {
    using namespace road_finding;
    const auto cancelled = [&](double share) { return progress && !progress(share); };
    if (cancelled(0)) return nullptr;
    const auto analysis = std::make_shared<RoadAnalysis>(RoadAnalysis{prepare_scene(art, strokes, Look::usual)});
    if (!read_scene(*analysis, cancelled)) return nullptr;
    for (const SecondLook& second : second_looks(*analysis)) {
        RoadAnalysis again{prepare_scene(art, strokes, second.look)};
        if (!read_scene(again, [&](double) { return cancelled(0.9); })) return nullptr;
        if (best_score(again) > std::max(best_score(*analysis) + second.lead, no_road_score))
            *analysis = std::move(again);
    }
    const Scene& scene = analysis->scene;
    if (analysis->readings.empty()) {
        analysis->readings.push_back(read_roads(scene, scene.coarse, {}, first_radius));
        analysis->readings.back().graph.radius = first_radius;
    }
    return cancelled(1) ? nullptr : analysis;
}

}  // namespace trackwright
