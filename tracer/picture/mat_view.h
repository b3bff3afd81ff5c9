#pragma once

#include <opencv2/core.hpp>

#include "tracer/picture/image.h"

namespace trackwright {

/// The image's own pixels as CV_8UC4, without a copy. Write through it only when the image is not const.
[[nodiscard]] cv::Mat mat_view(const Image& image);

/// A copy of a CV_8UC1 (grey), CV_8UC3 (RGB) or CV_8UC4 (RGBA) matrix.
[[nodiscard]] Image image_from(const cv::Mat& pixels);

}  // namespace trackwright
