#pragma once

#include <opencv2/core.hpp>

#include "runtime/lab/work.h"
#include "tracer/paint/chance.h"
#include "tracer/paint/theme.h"

namespace trackwright::raster {

/// What every stage of a painting works on.
struct Canvas {
    Image image;
    const Theme& theme;
    double unit_px;  ///< About a tree's radius. Every picture is the same number of square units.
    Dice dice;
    Noise noise{dice};

    Vec2 size_px() const { return {static_cast<double>(image.width), static_cast<double>(image.height)}; }
    Pen pen(Vec2 origin_px, double radius_px) { return Pen(image).at(origin_px, radius_px); }

    /// Gives each pixel the colour `shader(centre_px, old_colour)`.
    template <class Shader>
    void shade(Shader shader) {
        for_each_index(image.height, {}, [&](std::size_t row) {
            std::uint8_t* pixel = &image.rgba[row * image.width * 4];
            for (int column = 0; column < image.width; ++column, pixel += 4) {
                put_colour(pixel, shader(Vec2{column + 0.5, static_cast<double>(row) + 0.5}, colour_of(pixel)));
            }
        });
    }
};

/// From each pixel to the edge of a shape, negative inside. Distances past `reach_px` read as that.
class DistanceField {
public:
    DistanceField(const Image& like, double reach_px)
        : reach_px_(reach_px), distances_(like.height, like.width, static_cast<float>(reach_px)) {}

    /// Adds a stroke to the shape. `fillet_px` rounds the corners where it meets what is there.
    void add(Vec2 from, Vec2 to, double from_radius_px, double to_radius_px, double fillet_px = 0);

    /// Outside the picture, as at its nearest pixel.
    double at(Vec2 point) const {
        return distances_(static_cast<int>(std::clamp(point.y, 0.0, distances_.rows - 1.0)),
                          static_cast<int>(std::clamp(point.x, 0.0, distances_.cols - 1.0)));
    }
    bool near(Vec2 point) const { return at(point) < 0.99 * reach_px_; }

private:
    double reach_px_;
    cv::Mat1f distances_;
};

}  // namespace trackwright::raster
