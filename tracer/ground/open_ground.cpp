#include "tracer/ground/open_ground.h"

namespace trackwright {
namespace {

constexpr float least_spread[] = {0.3F, 0.06F, 0.08F};

std::vector<cv::Point> sample_verge(const GroundSurvey& survey) {
    std::vector<cv::Point> verge;
    cv::findNonZero(survey.verge, verge);
    std::vector<cv::Point> all;
    for (std::size_t i = 0; i < verge.size(); i += verge.size() / 600 + 1) all.push_back(verge[i]);
    std::vector<cv::Point> dry = all;
    std::erase_if(dry, [&](cv::Point at) { return looks_wet(survey.colour(at)); });
    // When most is blue, towers stand on blue.
    return dry.size() * 5 > all.size() * 2 ? dry : all;
}

cv::Vec3f commonest_colour(const GroundSurvey& survey, const std::vector<cv::Point>& sample) {
    const cv::Vec3f spread(least_spread);
    cv::Vec3f best;
    float most = 0;
    for (std::size_t i = 0; i < sample.size(); i += 8) {
        float support = 0;
        for (const cv::Point other : sample) {
            const float likeness = 1 - colour_distance(survey.colour(sample[i]), survey.colour(other), spread);
            support += std::max(0.0F, likeness) / (survey.roughness(other) + 0.1F);
        }
        if (support <= most) continue;
        most = support;
        best = survey.colour(sample[i]);
    }
    return best;
}

}  // namespace

std::optional<OpenGround> learn_open_ground(const GroundSurvey& survey) {
    OpenGround ground{.sample = sample_verge(survey)};
    if (ground.sample.empty()) return std::nullopt;
    ground.colour = commonest_colour(survey, ground.sample);
    for (int channel = 0; channel < 3; ++channel) {
        const auto stray = [&](cv::Point at) { return std::abs(survey.colour(at)[channel] - ground.colour[channel]); };
        ground.spread[channel] = std::max(least_spread[channel], 3.5F * quantile(ground.sample, 0.35, stray));
    }
    ground.roughness = quantile(ground.sample, 0.2, [&](cv::Point at) { return survey.roughness(at); });
    return ground;
}

}  // namespace trackwright
