#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "tracer/picture/mat_view.h"
#include "tracer/picture/resize.h"
#include "tracer/sprites/sprites.h"

namespace trackwright {
namespace {

constexpr int tolerance = 28;  // In any one channel: room for JPEG's ringing.

/// The largest difference in a channel between each pixel and `colour`.
cv::Mat1b difference_from(const cv::Mat& pixels, const cv::Vec4b& colour) {
    cv::Mat channels;
    cv::absdiff(pixels, cv::Scalar(colour), channels);
    cv::Mat largest;
    cv::reduce(channels.reshape(1, static_cast<int>(pixels.total())), largest, 1, cv::REDUCE_MAX);
    return largest.reshape(1, pixels.rows);
}

/// The colour of a corner that most of the border shares.
std::optional<cv::Vec4b> border_colour(const cv::Mat4b& pixels) {
    cv::Mat border;
    cv::hconcat(std::vector<cv::Mat>{pixels.row(0), pixels.row(pixels.rows - 1), pixels.col(0).t(),
                                     pixels.col(pixels.cols - 1).t()},
                border);
    for (const cv::Vec4b& corner : {pixels(0, 0), pixels(pixels.rows - 1, pixels.cols - 1)}) {
        if (cv::countNonZero(difference_from(border, corner) <= tolerance) > 0.7 * border.cols) return corner;
    }
    return std::nullopt;
}

/// Magenta and the like are chosen because no figure uses them, so they go even where the figure encloses them.
bool is_key_colour(const cv::Vec4b& colour) {
    const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
    return most - least > 230;
}

cv::Mat1b reached_from_border(const cv::Mat1b& mask) {
    cv::Mat1b padded;
    cv::copyMakeBorder(mask, padded, 1, 1, 1, 1, cv::BORDER_CONSTANT, 255);
    cv::floodFill(padded, {0, 0}, 1);
    return padded(cv::Rect({1, 1}, mask.size())) == 1;
}

/// A pixel at the figure's edge may be a mix of the background and its neighbour further in. Takes the background out.
void unmix_edge(cv::Mat4b& pixels, const cv::Mat1b& background, const cv::Vec4b& colour) {
    const cv::Mat4b mixed = pixels.clone();
    cv::Mat1b edge;
    cv::dilate(background, edge, {});
    std::vector<cv::Point> places;
    cv::findNonZero(edge - background, places);
    for (const cv::Point place : places) {
        const cv::Vec4f own = cv::Vec4f(mixed(place)) - cv::Vec4f(colour);
        cv::Vec4f pure = own;
        for (const cv::Vec4b& near : mixed(cv::Rect(place.x - 1, place.y - 1, 3, 3) & cv::Rect({}, mixed.size()))) {
            const cv::Vec4f other = cv::Vec4f(near) - cv::Vec4f(colour);
            const bool on_the_way = own.dot(other) > 0.99 * cv::norm(own) * cv::norm(other);
            if (on_the_way && cv::norm(other) > cv::norm(pure)) pure = other;
        }
        pixels(place) = pure + cv::Vec4f(colour);
        pixels(place)[3] = cv::saturate_cast<std::uint8_t>(255 * cv::norm(own) / std::max(cv::norm(pure), 1.0));
    }
}

}  // namespace

Image without_flat_background(Image image) {
    cv::Mat4b pixels = mat_view(image);
    const std::optional<cv::Vec4b> colour = is_opaque(image) ? border_colour(pixels) : std::nullopt;
    if (!colour) return image;
    const cv::Mat1b alike = difference_from(pixels, *colour) <= tolerance;
    const cv::Mat1b background = is_key_colour(*colour) ? alike : reached_from_border(alike);
    const bool plain_tile = static_cast<std::size_t>(cv::countNonZero(background)) == background.total();
    if (plain_tile) return image;
    unmix_edge(pixels, background, *colour);
    pixels.setTo(0, background);
    return image;
}

}  // namespace trackwright
