#pragma once

#include "tracer/reading/reading.h"

namespace trackwright::road_finding {

inline constexpr float off_road_cost = 10;

/// What it costs to cross each pixel of the coarse layer, as CV_32FC1: 1 on a ridge, rising steeply towards the road's
/// edge, and high but finite off the road.
[[nodiscard]] cv::Mat cost_grid(const Scene& scene, const Reading& reading);

/// The cheapest way between two points, in scene pixels (Dijkstra).
[[nodiscard]] std::vector<Vec2> cheapest_path(const Scene& scene, const cv::Mat& costs, Vec2 from, Vec2 to);

}  // namespace trackwright::road_finding
