// Masks are CV_8UC1, and non-zero on the road.
#pragma once

#include <opencv2/core.hpp>

namespace trackwright::road_finding {

/// Fills holes of fewer than `area` pixels: leaves, stones and markings on the road.
void fill_holes(cv::Mat& mask, double area);

/// A depth counts this much for a pixel.
inline constexpr int depth_per_pixel = 5;

/// How far each pixel is from the nearest that is off the road, as CV_16SC1 with a border of one pixel. The frame is an
/// edge only where the mask runs along it for more than `widest_gate`, so a road that leaves the picture keeps its
/// depth to the last.
[[nodiscard]] cv::Mat depth_map(const cv::Mat& mask, double widest_gate);

}  // namespace trackwright::road_finding
