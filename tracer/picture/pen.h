// Smooth-edged shapes on an opaque picture. The namespace keeps these names apart from those of the runtime view.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/geometry/box_tree.h"
#include "tracer/picture/image.h"

namespace trackwright::raster {

/// Each channel runs from 0 to 255.
struct Rgb {
    float red = 0;
    float green = 0;
    float blue = 0;
};

constexpr Rgb rgb(std::uint32_t hex) {
    return {static_cast<float>(hex >> 16), static_cast<float>((hex >> 8) & 255), static_cast<float>(hex & 255)};
}

constexpr Rgb blend(Rgb from, Rgb to, double share) {
    const auto part = static_cast<float>(share);
    return {from.red + (to.red - from.red) * part, from.green + (to.green - from.green) * part,
            from.blue + (to.blue - from.blue) * part};
}

/// Shadows lean to blue and lights to yellow, as a painter mixes them.
constexpr Rgb darker(Rgb colour, double share) { return blend(colour, rgb(0x101c2c), share); }
constexpr Rgb lighter(Rgb colour, double share) { return blend(colour, rgb(0xfffbe0), share); }

/// 0 at `from`, 1 at `to`, and level at both.
constexpr double ease(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

inline Rgb colour_of(const std::uint8_t* pixel) {
    return {static_cast<float>(pixel[0]), static_cast<float>(pixel[1]), static_cast<float>(pixel[2])};
}

inline void put_colour(std::uint8_t* pixel, Rgb colour) {
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.0F, 255.0F)); };
    pixel[0] = byte(colour.red);
    pixel[1] = byte(colour.green);
    pixel[2] = byte(colour.blue);
    pixel[3] = 255;
}

/// Lengths are in the pen's units.
struct Ink {
    Rgb colour;
    Rgb lower = colour;  ///< At the shape's foot.
    double opacity = 1;
    double blur = 0;
    double grow = 0;  ///< Added all round, which also rounds corners.
    double outline = 0;
    Rgb outline_colour = darker(lower, 0.6);
};

class Pen {
public:
    explicit Pen(Image& image) : image_(&image) {}

    /// A pen with its origin at `origin` and units `scale` times as long.
    [[nodiscard]] Pen at(Vec2 origin, double scale) const;

    void disc(Vec2 centre, double radius, const Ink& ink) const { stroke(centre, centre, radius, radius, ink); }
    void ellipse(Vec2 centre, Vec2 radii, const Ink& ink) const;
    void line(Vec2 from, Vec2 to, double radius, const Ink& ink) const { stroke(from, to, radius, radius, ink); }
    void stroke(Vec2 from, Vec2 to, double from_radius, double to_radius, const Ink& ink) const;
    void polygon(const std::vector<Vec2>& corners, const Ink& ink) const;
    void rectangle(Vec2 low, Vec2 high, const Ink& ink) const;

private:
    template <class SignedDistance>
    void fill(Bounds bounds, const Ink& ink, SignedDistance signed_distance) const;

    Image* image_;
    Vec2 origin_px_;
    double unit_px_ = 1;
};

}  // namespace trackwright::raster
