#pragma once

#include <span>

#include "tracer/colour/groups.h"
#include "tracer/graph/network.h"
#include "tracer/reading/judge.h"
#include "tracer/reading/scene.h"

namespace trackwright::road_finding {

/// One guess at which colours are the road, followed through to its routes.
struct Reading {
    RoadColours colours{};
    cv::Mat mask;
    cv::Mat depth;
    int step = 1;  ///< Scene pixels to one of the mask's.
    RoadGraph graph;
    Network network;
    Cues cues;
    double score = 0;
};

/// `radius` is the half width expected, which sets how much speckle is smoothed away.
[[nodiscard]] cv::Mat road_mask(const Layer& layer, const RoadColours& colours, double radius);

/// Completes a reading that has its colours, mask and step.
[[nodiscard]] Reading read_mask(const Scene& scene, Reading reading, double radius);

/// Both of those.
[[nodiscard]] Reading read_roads(const Scene& scene, const Layer& layer, const RoadColours& colours, double radius);

/// The share of `roads` that lies within `reach` of `others`.
[[nodiscard]] double share_near(std::span<const Line> roads, std::span<const Line> others, double reach);

/// Infinite when there are no roads.
[[nodiscard]] double distance_to(std::span<const Line> roads, Vec2 point);

}  // namespace trackwright::road_finding
