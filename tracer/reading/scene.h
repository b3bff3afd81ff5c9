#pragma once

#include <opencv2/core.hpp>
#include <span>
#include <vector>

#include "runtime/level/route.h"
#include "tracer/colour/lighting.h"
#include "tracer/colour/palette.h"
#include "tracer/picture/image.h"

namespace trackwright::road_finding {

/// The pixel of `image` that holds `at`, or else the nearest.
[[nodiscard]] inline cv::Point pixel_at(const cv::Mat& image, Vec2 at) {
    return {static_cast<int>(std::clamp(at.x, 0.0, image.cols - 1.0)),
            static_cast<int>(std::clamp(at.y, 0.0, image.rows - 1.0))};
}

/// The picture as swatches, at one size.
struct Layer {
    cv::Mat swatches;
    int step = 1;  ///< Scene pixels to one of its own.
};

/// A picture made ready for tracing. All reasoning is in the pixels of `pixels`, whose area is the same for any
/// picture at one `Look`, so that neither the time taken nor the answer depends on the picture's size.
struct Scene {
    cv::Mat pixels;
    cv::Mat detail;     ///< The picture itself, unless it is huge, for measuring the road's edges.
    Lighting lighting;  ///< Taken out of `pixels`, but not out of `detail`.
    Palette palette;
    Layer fine;
    Layer coarse;
    std::vector<RoadStroke> strokes;  ///< In scene pixels.
    cv::Mat ruled_out;                ///< Non-zero where the last stroke says "not road".
    Vec2 art_size;

    Vec2 size() const { return {static_cast<double>(pixels.cols), static_cast<double>(pixels.rows)}; }
    double side() const { return std::sqrt(static_cast<double>(pixels.total())); }
    /// Art pixels to a scene pixel.
    double scale() const { return std::sqrt(art_size.x * art_size.y) / side(); }
    Vec2 to_art(Vec2 at) const { return {at.x * art_size.x / pixels.cols, at.y * art_size.y / pixels.rows}; }
    Vec2 from_art(Vec2 at) const { return {at.x * pixels.cols / art_size.x, at.y * pixels.rows / art_size.y}; }
    /// Points outside the picture are brought to its frame.
    std::vector<Vec2> from_art(std::span<const Vec2> points) const;
    std::uint8_t swatch_at(Vec2 at) const { return fine.swatches.at<std::uint8_t>(pixel_at(pixels, at)); }
    bool holds(Vec2 at) const { return at.x >= 0 && at.y >= 0 && at.x < pixels.cols && at.y < pixels.rows; }
};

/// A narrow road on a large map survives reducing only in a closer look, and one drawn with a pen only if dark or light
/// lines are widened first.
enum class Look { usual, closer, dark_widened, light_widened };

[[nodiscard]] Scene prepare_scene(const Image& art, std::span<const RoadStroke> strokes, Look look);

/// Draws a line with round ends on an image that has `step` scene pixels to one of its own.
void draw_band(cv::Mat& image, double step, std::span<const Vec2> points, double radius, const cv::Scalar& colour);

}  // namespace trackwright::road_finding
