#pragma once

#include <optional>
#include <vector>

#include "tracer/ground/survey.h"

namespace trackwright {

/// What the ground that towers stand on looks like, in a survey's terms.
struct OpenGround {
    cv::Vec3f colour;
    cv::Vec3f spread;  ///< How far each channel strays on it.
    float roughness = 0;
    std::vector<cv::Point> sample;  ///< Of the verge, less any water.
};

/// Whatever is commonest and calmest beside the road, since that is where an artist leaves room for towers.
/// Empty when there is no ground beside the road.
[[nodiscard]] std::optional<OpenGround> learn_open_ground(const GroundSurvey& survey);

/// Squared, and 1 at the edge of `spread`.
[[nodiscard]] inline float colour_distance(const cv::Vec3f& a, const cv::Vec3f& b, const cv::Vec3f& spread) {
    const cv::Matx31f step = (a - b).div(spread);
    return step.dot(step);
}

/// Blue or turquoise, more strongly than snow is.
[[nodiscard]] inline bool looks_wet(const cv::Vec3f& colour) {
    return colour[2] < 0.05F + 0.3F * colour[1] && colour[1] + colour[2] < -0.08F;
}

}  // namespace trackwright
