// From a map picture to routes. Coordinates are the picture's pixels throughout.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/level/route.h"
#include "tracer/picture/image.h"

namespace trackwright {

/// What was learnt about the roads of one picture. It never changes, holds no reference to the picture, and may be
/// shared between threads. Keep it until the picture or the strokes change.
struct RoadAnalysis;

/// Told the share done, 0 to 1, on the analysing thread. Returning false cancels.
using TraceProgress = std::function<bool(double share_done)>;

/// The slow step. Null only when cancelled.
[[nodiscard]] std::shared_ptr<const RoadAnalysis> analyse_roads(const Image& art,
                                                                std::span<const RoadStroke> strokes = {},
                                                                const TraceProgress& progress = {});

/// Something that the user should look at.
struct TraceWarning {
    enum class Kind {
        rival,  ///< Another reading of the picture is nearly as good.
        gap,    ///< A long stretch was guessed.
        loose,  ///< An end, a junction or the road itself is unclear.
        drift,  ///< The curve strays from the middle of the road.
    };
    Kind kind = Kind::loose;
    std::string message;  ///< A sentence that names the place too.
    Vec2 at;
    double radius_px = 0;  ///< Of a ring that marks the place.
    bool operator==(const TraceWarning&) const = default;
};

/// How far fitted curves lie from the measured middle of the road.
struct Drift {
    double mean_px = 0;
    double worst_px = 0;
    double share_of_width = 0;  ///< The worst, over the road's width.
    bool operator==(const Drift&) const = default;
};

struct Trace {
    std::vector<Route> routes;  ///< Best first, without names. Empty when no road was found.
    Drift drift;
    std::vector<TraceWarning> warnings;            ///< Empty when the tracer is sure.
    std::vector<std::vector<Route>> alternatives;  ///< Other readings, best first. Each would replace `routes`.
    bool operator==(const Trace&) const = default;
};

/// The quick step, fit to follow the mouse. Without guides it finds every route itself. With two or more (spawn, points
/// to pass, exit) it always gives one route, which keeps them as its `guides`. A single guide marks the spawn.
[[nodiscard]] Trace find_routes(const RoadAnalysis& analysis, std::span<const Vec2> guides = {});

/// The middle of the road near `point`.
struct RoadPoint {
    Vec2 at;
    double width_px = 0;
};
/// Empty when no road is within about its own width of `point`.
[[nodiscard]] std::optional<RoadPoint> snap_to_road(const RoadAnalysis& analysis, Vec2 point);

/// `route` with new nodes along the middle of the road that it roughly follows. Stretches far from any road stay put.
[[nodiscard]] Route snap_to_road(const RoadAnalysis& analysis, const Route& route);

/// A part of a route that has left the painted road.
struct OffRoadStretch {
    std::vector<Vec2> points;  ///< Along the route, dense enough to draw straight between.
    double from_px = 0;        ///< Distances along the route.
    double to_px = 0;
    Vec2 worst_at;
    double worst_px = 0;  ///< How far that point is from the road's edge.
};
/// For any route, however it was made. Gaps that the tracer would bridge, and ends outside the picture, are not
/// reported.
[[nodiscard]] std::vector<OffRoadStretch> off_road_stretches(const RoadAnalysis& analysis, const Route& route);

enum class TraceStage { colours, mask, distance, graph, cost };
inline constexpr std::array trace_stages{TraceStage::colours, TraceStage::mask, TraceStage::distance, TraceStage::graph,
                                         TraceStage::cost};
[[nodiscard]] std::string_view stage_name(TraceStage stage);

/// A picture of one stage, smaller than the art: stretch it over the whole. It shows the reading that `guides` choose.
[[nodiscard]] Image stage_view(const RoadAnalysis& analysis, TraceStage stage, std::span<const Vec2> guides = {});

struct TraceRequest {
    std::vector<Vec2> guides;
    std::vector<RoadStroke> strokes;
    int lanes = 0;  ///< Above 0: the road is a running track, and the route laps it once in each of so many lanes.
};
/// The quick step for a whole request, whose strokes `analysis` was made with.
[[nodiscard]] Trace trace(const Image& art, const RoadAnalysis& analysis, const TraceRequest& request);
/// Both steps at once.
[[nodiscard]] Trace trace(const Image& art, const TraceRequest& request = {});

}  // namespace trackwright
