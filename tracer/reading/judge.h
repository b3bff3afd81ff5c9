#pragma once

#include "tracer/graph/network.h"
#include "tracer/reading/scene.h"

namespace trackwright::road_finding {

/// What tells a road from a river, a wall, an outline, or the ground between two arms of the road.
struct Cues {
    double length = 0;     ///< Of even road, in sides of the picture.
    double spread = 0;     ///< How far the routes range, in sides of the picture.
    double evenness = 0;   ///< The rest run from 0 to 1. How constant the width is.
    double width = 0;      ///< How usual the width is.
    double edges = 0;      ///< How much of the road has a sharp edge on both sides.
    double symmetry = 0;   ///< How alike its two flanks are.
    double explained = 0;  ///< The share of the mask that the routes account for.
    double gates = 0;      ///< The share of the main route's ends that are seen to reach the frame.
    double inland = 0;     ///< The share that keeps clear of the frame.
    double seen = 0;       ///< The share that is not guessed.
    double smooth = 0;     ///< How little the middle line wobbles.
    double simple = 0;     ///< The main route's share of the connected road.
    double dry = 0;        ///< The share that is not the blue of water.
    double bare = 0;       ///< The share that is not the green of plants.
};

[[nodiscard]] Cues measure_cues(const Scene& scene, const RoadGraph& graph, const Network& network, double mask_area);

/// Higher for what is more like a road. A lead of 1 is about e times as likely.
[[nodiscard]] double road_score(const Cues& cues);

}  // namespace trackwright::road_finding
