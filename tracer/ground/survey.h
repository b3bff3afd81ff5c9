#pragma once

#include <algorithm>
#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "runtime/level/route.h"
#include "tracer/picture/image.h"

namespace trackwright {

/// A picture measured on a coarse grid, about nine steps to a tower's cell.
struct GroundSurvey {
    Vec2 step_px;
    cv::Mat3f colour;     ///< Log brightness, red against green, and yellow against blue. Shade changes only the first.
    cv::Mat1f roughness;  ///< How much the colour changes from step to step hereabouts.
    cv::Mat1b road;
    cv::Mat1b kerb;   ///< The road, and a little beyond.
    cv::Mat1b verge;  ///< Where towers would stand: near the road, but clear of its kerb.
};

/// It samples the picture, so the time does not grow with its size.
[[nodiscard]] GroundSurvey survey_ground(const Image& art, std::span<const Route> routes);

/// The measure that `share` of `places` come under. There is at least one place.
template <class Measure>
[[nodiscard]] float quantile(const std::vector<cv::Point>& places, double share, Measure measure) {
    std::vector<float> values(places.size());
    std::ranges::transform(places, values.begin(), measure);
    const auto chosen = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

}  // namespace trackwright
