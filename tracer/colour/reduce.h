#pragma once

#include <opencv2/core.hpp>

namespace trackwright::road_finding {

/// What is transparent takes a colour that art seldom has, so that a road on a clear layer stands out.
[[nodiscard]] inline cv::Vec4b over_backdrop(const cv::Vec4b& pixel) {
    const int alpha = pixel[3];
    if (alpha == 255) return pixel;
    const auto blend = [&](int value, int behind) {
        return static_cast<uchar>((value * alpha + behind * (255 - alpha)) / 255);
    };
    return {blend(pixel[0], 255), blend(pixel[1], 0), blend(pixel[2], 255), 255};
}

/// CV_8UC4 `pixels` over the backdrop, averaged down to `size`, which is at least a 250th of theirs. Unlike cv::resize,
/// it needs no opaque copy, and costs little more than reading each pixel once.
[[nodiscard]] cv::Mat reduced(const cv::Mat& pixels, cv::Size size);

}  // namespace trackwright::road_finding
