#pragma once

#include <opencv2/core.hpp>

#include "tracer/picture/image.h"

namespace trackwright::road_finding {

/// The picture at `size`, as opaque CV_8UC4. What is transparent takes a colour that art seldom has, so that a road on
/// a clear layer stands out. It reads each pixel once and holds no large copy.
[[nodiscard]] cv::Mat reduced(const Image& art, cv::Size size);

}  // namespace trackwright::road_finding
