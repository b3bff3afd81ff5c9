#pragma once

#include <opencv2/core.hpp>

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// 1 for the usual half width of a road in a picture of this area, and less for others.
[[nodiscard]] double radius_plausibility(double radius, double picture_area);

/// The ridges of a depth map as a graph, with coordinates multiplied by `step`. It finds the road's usual width, and
/// leaves out all that is much thinner.
[[nodiscard]] RoadGraph ridge_graph(const cv::Mat& depth, double step);

}  // namespace trackwright::road_finding
