#include <numbers>
#include <opencv2/imgproc.hpp>

#include "runtime/base/input_error.h"
#include "runtime/geometry/vec2.h"
#include "tracer/picture/mat_view.h"
#include "tracer/sprites/sprites.h"

namespace trackwright {
namespace {

constexpr int faintest_alpha = 12;      // Below this is the dust that erasers leave.
constexpr double max_reach_bodies = 4;  // Only a hairline or scattered specks reach further; they are drawn smaller.

/// What all the frames cover.
struct Figure {
    double area_px = 0;  ///< Of an average frame.
    Vec2 centre;
    cv::Rect bounds;
    std::vector<cv::Point> outline;
};

Figure measure(std::span<const Image> frames) {
    cv::Mat1b covered = cv::Mat1b::zeros(frames[0].height, frames[0].width);
    double mass = 0;
    Vec2 moment;
    for (const Image& frame : frames) {
        cv::Mat1b alpha;
        cv::extractChannel(mat_view(frame), alpha, 3);
        cv::threshold(alpha, alpha, faintest_alpha - 1, 0, cv::THRESH_TOZERO);
        const cv::Moments moments = cv::moments(alpha);
        mass += moments.m00;
        moment += {moments.m10, moments.m01};
        covered |= alpha;
    }
    if (mass == 0) throw InputError("the picture is wholly transparent");
    Figure figure{mass / 255 / frames.size(), moment / mass + Vec2{0.5, 0.5}, cv::boundingRect(covered)};
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(covered, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    for (const auto& contour : contours) figure.outline.insert(figure.outline.end(), contour.begin(), contour.end());
    return figure;
}

double reach_px(const Figure& figure) {
    double reach = 0;
    for (const cv::Point corner : figure.outline) {
        const cv::Vec2d offset(corner.x + 0.5 - figure.centre.x, corner.y + 0.5 - figure.centre.y);
        reach = std::max({reach, std::abs(offset[0]), std::abs(offset[1])});
    }
    return reach + std::numbers::sqrt2 / 2;
}

Image fitted(const Image& frame, const Figure& figure, double scale, int side_px) {
    // Warping only interpolates, so scale by area first. That also keeps enlarged pixel art crisp.
    cv::Mat trimmed;
    cv::cvtColor(mat_view(frame)(figure.bounds), trimmed, cv::COLOR_RGBA2mRGBA);
    cv::resize(trimmed, trimmed, {cvCeil(trimmed.cols * scale), cvCeil(trimmed.rows * scale)}, 0, 0, cv::INTER_AREA);
    const cv::Vec2d done(1.0 * trimmed.cols / figure.bounds.width, 1.0 * trimmed.rows / figure.bounds.height);
    const cv::Matx22d rest(scale / done[0], 0, 0, scale / done[1]);
    const cv::Vec2d centre((figure.centre.x - figure.bounds.x) * done[0] - 0.5,
                           (figure.centre.y - figure.bounds.y) * done[1] - 0.5);
    const cv::Vec2d shift = cv::Vec2d::all(side_px / 2.0 - 0.5) - rest * centre;
    cv::Mat placed;
    cv::warpAffine(trimmed, placed, cv::Matx23d(rest(0, 0), rest(0, 1), shift[0], rest(1, 0), rest(1, 1), shift[1]),
                   {side_px, side_px});
    cv::cvtColor(placed, placed, cv::COLOR_mRGBA2RGBA);
    return image_from(placed);
}

}  // namespace

std::vector<Image> normalised_sprite(const Image& art, const SpriteOptions& options) {
    if (options.body_px < 4 || options.body_px > 256) throw InputError("a sprite's size must be from 4 to 256 px");
    const Image cut_out = without_flat_background(art);
    std::vector<Image> frames = split_frames(cut_out, options.frames == 0 ? count_frames(cut_out) : options.frames);
    const Figure figure = measure(frames);
    const double reach = reach_px(figure);
    const double scale = std::min(options.body_px / (2 * std::sqrt(figure.area_px / std::numbers::pi)),
                                  max_reach_bodies * options.body_px / reach);
    for (Image& frame : frames) frame = fitted(frame, figure, scale, 2 * cvCeil(reach * scale + 0.5));
    return frames;
}

}  // namespace trackwright
