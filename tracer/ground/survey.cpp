#include "tracer/ground/survey.h"

#include <opencv2/imgproc.hpp>

#include "tracer/picture/mat_view.h"

namespace trackwright {
namespace {

constexpr double survey_steps = 20'000;
constexpr int kerb_steps = 2;
constexpr int verge_steps = 16;

cv::Mat3f sample_colours(const Image& art, cv::Size size) {
    cv::Mat4b pixels;
    cv::resize(mat_view(art), pixels, size * 2, 0, 0, cv::INTER_NEAREST);
    cv::cvtColor(pixels, pixels, cv::COLOR_RGBA2mRGBA);
    cv::resize(pixels, pixels, size, 0, 0, cv::INTER_AREA);
    cv::Mat3f colour(size);
    for (int i = 0; i < size.area(); ++i) {
        const cv::Vec4f pixel = pixels(i);
        const float sum = pixel[0] + pixel[1] + pixel[2] + 90;  // The offset quietens noise in the dark.
        colour(i) = {std::log(sum), (pixel[0] - pixel[1]) / sum, ((pixel[0] + pixel[1]) / 2 - pixel[2]) / sum};
    }
    return colour;
}

cv::Mat1f roughness_of(const cv::Mat3f& colour) {
    const auto change = [](const cv::Vec3f& step) {
        return std::abs(step[0]) + 2 * (std::abs(step[1]) + std::abs(step[2]));
    };
    cv::Mat1f roughness(colour.size());
    for (int row = 0; row < colour.rows; ++row) {
        for (int column = 0; column < colour.cols; ++column) {
            const cv::Vec3f& here = colour(row, column);
            roughness(row, column) = (change(here - colour(row, std::max(column - 1, 0))) +
                                      change(here - colour(std::max(row - 1, 0), column))) /
                                     2;
        }
    }
    cv::blur(roughness, roughness, {3, 3});
    return roughness;
}

cv::Mat1b road_mask(std::span<const Route> routes, cv::Size size, Vec2 step_px) {
    cv::Mat1b road = cv::Mat1b::zeros(size);
    const auto place = [&](Vec2 point) {
        return cv::Point(cvFloor(point.x / step_px.x), cvFloor(point.y / step_px.y));
    };
    for (const Route& route : routes) {
        const FlatCurve flat = flatten(route.nodes, step_px.x / 2);
        for (std::size_t i = 1; i < flat.points.size(); ++i) {
            const int width = std::clamp(cvRound(flat.widths_px[i] / step_px.x), 1, size.width);
            cv::line(road, place(flat.points[i - 1]), place(flat.points[i]), 255, width);
        }
    }
    return road;
}

cv::Mat1b widened(const cv::Mat1b& mask, int steps) {
    cv::Mat1b wide;
    cv::dilate(mask, wide, cv::Mat1b::ones(2 * steps + 1, 2 * steps + 1));
    return wide;
}

}  // namespace

GroundSurvey survey_ground(const Image& art, std::span<const Route> routes) {
    const double step_px = std::sqrt(static_cast<double>(art.width) * art.height / survey_steps);
    const cv::Size size(cvCeil(art.width / step_px), cvCeil(art.height / step_px));
    GroundSurvey survey{.step_px = {1.0 * art.width / size.width, 1.0 * art.height / size.height},
                        .colour = sample_colours(art, size)};
    survey.roughness = roughness_of(survey.colour);
    survey.road = road_mask(routes, size, survey.step_px);
    survey.kerb = widened(survey.road, kerb_steps);
    // With no road to go by, the whole picture shows what the ground is.
    survey.verge = routes.empty() ? ~survey.road : widened(survey.road, verge_steps) - survey.kerb;
    return survey;
}

}  // namespace trackwright
