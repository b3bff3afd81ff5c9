#include <algorithm>
#include <opencv2/core.hpp>
#include <string>

#include "runtime/base/input_error.h"
#include "tracer/picture/mat_view.h"
#include "tracer/sprites/sprites.h"

namespace trackwright {
namespace {

bool runs_down(const Image& strip) { return strip.height > strip.width; }

/// `profile` holds the alpha summed across the strip, at each step along it.
bool holds_like_figures(const cv::Mat1f& profile, int count) {
    const int frame_px = profile.cols / count;
    double peak = 0;
    cv::minMaxLoc(profile, nullptr, &peak);
    const double mean = cv::sum(profile)[0] / count;
    for (int start = 0; start < profile.cols; start += frame_px) {
        const double area = cv::sum(profile.colRange(start, start + frame_px))[0];
        const bool cuts_a_figure = start > 0 && std::min(profile(start - 1), profile(start)) > 0.1 * peak;
        if (cuts_a_figure || std::abs(area - mean) >= 0.4 * mean) return false;
    }
    return true;
}

}  // namespace

int count_frames(const Image& strip) {
    cv::Mat alpha;
    cv::extractChannel(mat_view(without_flat_background(strip)), alpha, 3);
    if (runs_down(strip)) alpha = alpha.t();
    cv::Mat1f profile;
    cv::reduce(alpha, profile, 0, cv::REDUCE_SUM, CV_32F);
    // No frame is taken to be less than a third as long as it is broad.
    for (int count = std::min(max_sprite_frames, 3 * alpha.cols / alpha.rows); count > 1; --count) {
        if (alpha.cols > alpha.rows && alpha.cols % count == 0 && holds_like_figures(profile, count)) return count;
    }
    return 1;
}

std::vector<Image> split_frames(const Image& strip, int count) {
    const int length_px = std::max(strip.width, strip.height);
    const int most = std::min(max_sprite_frames, length_px);
    if (count < 1 || count > most) throw InputError("the number of frames must be from 1 to " + std::to_string(most));
    const cv::Mat pixels = mat_view(strip);
    std::vector<Image> frames;
    for (int frame = 0; frame < count; ++frame) {
        const int start = frame * length_px / count;
        const cv::Range part(start, start + length_px / count);
        frames.push_back(image_from(runs_down(strip) ? pixels.rowRange(part) : pixels.colRange(part)));
    }
    return frames;
}

Image join_frames(std::span<const Image> frames) {
    std::vector<cv::Mat> parts(frames.size());
    std::ranges::transform(frames, parts.begin(), mat_view);
    cv::Mat strip;
    cv::hconcat(parts, strip);
    return image_from(strip);
}

}  // namespace trackwright
