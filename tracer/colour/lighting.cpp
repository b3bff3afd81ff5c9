#include "tracer/colour/lighting.h"

#include <algorithm>
#include <vector>

namespace trackwright::road_finding {
namespace {

/// Pixels between two that are compared.
constexpr int span = 8;
/// A larger step of log brightness is more likely an edge than light.
constexpr double usual_step = 0.04;
/// Lighting that changes log brightness by less over the whole picture does no harm.
constexpr double least_range = 0.12;

/// Log brightness is a quadratic in the place.
using Terms = cv::Vec<double, 5>;

Terms terms_at(const cv::Mat& pixels, cv::Point at) {
    const double x = (at.x + 0.5) / pixels.cols - 0.5;
    const double y = (at.y + 0.5) / pixels.rows - 0.5;
    return {x, y, x * x, x * y, y * y};
}

struct Step {
    Terms terms;
    double rise = 0;
};

std::vector<Step> small_steps(const cv::Mat& pixels) {
    const auto brightness = [&](cv::Point at) {
        const auto& pixel = pixels.at<cv::Vec4b>(at);
        return pixel[0] + pixel[1] + pixel[2] + 20.0;  // So that noise in black is not a large step.
    };
    std::vector<Step> steps;
    for (cv::Point from; from.y < pixels.rows; from.y += span / 2) {
        for (from.x = 0; from.x < pixels.cols; from.x += span / 2) {
            for (const cv::Point to : {from + cv::Point(span, 0), from + cv::Point(0, span)}) {
                if (to.x >= pixels.cols || to.y >= pixels.rows) continue;
                const double rise = 2 * (brightness(to) - brightness(from)) / (brightness(to) + brightness(from));
                if (std::abs(rise) < 4 * usual_step)
                    steps.push_back({terms_at(pixels, to) - terms_at(pixels, from), rise});
            }
        }
    }
    return steps;
}

/// Least squares, with less weight each round on the steps that the light does not explain.
Terms fit_light(const std::vector<Step>& steps) {
    Terms light;
    for (int round = 0; round < 3; ++round) {
        auto moments = cv::Matx<double, 5, 5>::eye() * 1e-3;
        Terms pull;
        for (const Step& step : steps) {
            const double miss = (step.rise - light.dot(step.terms)) / usual_step;
            const Terms weighted = step.terms / (1 + miss * miss);
            moments += weighted * step.terms.t();
            pull += weighted * step.rise;
        }
        light = moments.solve(pull, cv::DECOMP_CHOLESKY);
    }
    return light;
}

cv::Vec4b brightened(const cv::Vec4b& pixel, float gain) {
    const auto channel = [&](int index) {
        return static_cast<uchar>(std::min(255.0F, static_cast<float>(pixel[index]) * gain + 0.5F));
    };
    return {channel(0), channel(1), channel(2), pixel[3]};
}

}  // namespace

cv::Vec4b Lighting::evened(const cv::Vec4b& pixel, Vec2 share) const {
    const auto index = [](double part, int count) {
        return static_cast<int>(std::clamp(part * count, 0.0, count - 1.0));
    };
    return brightened(pixel, gains(index(share.y, gains.rows), index(share.x, gains.cols)));
}

Lighting even_out(cv::Mat& pixels) {
    const Terms light = fit_light(small_steps(pixels));
    cv::Mat_<float> logs(pixels.size());
    for (cv::Point at; at.y < logs.rows; ++at.y) {
        for (at.x = 0; at.x < logs.cols; ++at.x) logs(at) = static_cast<float>(light.dot(terms_at(pixels, at)));
    }
    const auto [darkest, brightest] = std::minmax_element(logs[0], logs[0] + logs.total());
    if (*brightest - *darkest < least_range) return {};
    Lighting lighting;
    cv::exp(cv::mean(logs)[0] - logs, lighting.gains);
    auto* first = pixels.ptr<cv::Vec4b>();
    std::transform(first, first + pixels.total(), lighting.gains[0], first, brightened);
    return lighting;
}

}  // namespace trackwright::road_finding
