#pragma once

#include <opencv2/core.hpp>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// 1 for the usual half width of a road, in scene pixels, and less for others.
[[nodiscard]] double radius_plausibility(double radius);

/// The ridges of a depth map as a graph, with coordinates multiplied by `step`. It finds the road's usual width, and
/// leaves out all that is much thinner.
[[nodiscard]] RoadGraph ridge_graph(const cv::Mat& depth, double step);

}  // namespace trackwright::road_finding
