#pragma once

#include <opencv2/core.hpp>

#include "runtime/geometry/vec2.h"

namespace trackwright::road_finding {

/// The slow change of brightness over a picture: a vignette, or the lamp beside a photographed drawing.
struct Lighting {
    cv::Mat_<float> gains{1, 1, 1.0F};  ///< To undo it. Stretched over the whole picture.

    /// `share` runs from 0 to 1 across and down the picture.
    [[nodiscard]] cv::Vec4b evened(const cv::Vec4b& pixel, Vec2 share) const;
};

/// Finds the lighting of CV_8UC4 `pixels`, and takes it out of them.
Lighting even_out(cv::Mat& pixels);

}  // namespace trackwright::road_finding
