#include <algorithm>
#include <opencv2/core.hpp>
#include <string>

#include "runtime/base/input_error.h"
#include "tracer/picture/mat_view.h"
#include "tracer/sprites/sprites.h"

namespace trackwright {
namespace {

/// The alpha summed across the strip, at each step along it.
cv::Mat1f profile_of(const Image& strip, bool downwards) {
    cv::Mat alpha;
    cv::extractChannel(mat_view(strip), alpha, 3);
    cv::Mat1f profile;
    cv::reduce(alpha, profile, downwards ? 1 : 0, cv::REDUCE_SUM, CV_32F);
    return profile.reshape(1, 1);
}

bool holds_like_figures(const cv::Mat1f& profile, int count) {
    if (profile.cols % count != 0) return false;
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
    if (strip.width == strip.height) return 1;
    const cv::Mat1f profile = profile_of(without_flat_background(strip), strip.height > strip.width);
    // No frame is taken to be less than a third as long as it is broad.
    const int most = std::min(max_sprite_frames, 3 * profile.cols / std::min(strip.width, strip.height));
    for (int count = most; count > 1; --count) {
        if (holds_like_figures(profile, count)) return count;
    }
    return 1;
}

std::vector<Image> split_frames(const Image& strip, int count) {
    const int most = std::min(max_sprite_frames, std::max(strip.width, strip.height));
    if (count < 1 || count > most) throw InputError("the number of frames must be from 1 to " + std::to_string(most));
    const bool runs_down = strip.height > strip.width && !holds_like_figures(profile_of(strip, false), count);
    const int length_px = runs_down ? strip.height : strip.width;
    const cv::Mat pixels = mat_view(strip);
    std::vector<Image> frames;
    for (int frame = 0; frame < count; ++frame) {
        const int start = frame * length_px / count;
        const cv::Range part(start, start + length_px / count);
        frames.push_back(image_from(runs_down ? pixels.rowRange(part) : pixels.colRange(part)));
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
