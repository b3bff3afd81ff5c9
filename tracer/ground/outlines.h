#pragma once

#include <opencv2/core.hpp>
#include <vector>

#include "runtime/level/route.h"

namespace trackwright {

/// The non-zero parts of `mask`, whose pixels are each `step_px` of the picture. Holes stay open: an outline goes in to
/// each and comes back by the same line, which encloses nothing by the even-odd rule.
[[nodiscard]] std::vector<BlockedArea> outlines_of(const cv::Mat1b& mask, Vec2 step_px);

}  // namespace trackwright
