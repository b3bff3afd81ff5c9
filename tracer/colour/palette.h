#pragma once

#include <cstdint>
#include <opencv2/core.hpp>
#include <vector>

namespace trackwright::road_finding {

/// Lightness, red against green, and yellow against blue. Lightness counts less, as shading changes it most.
using Tone = cv::Vec3f;

[[nodiscard]] inline Tone tone_of(const cv::Vec4b& pixel) {
    const float red = pixel[0];
    const float green = pixel[1];
    const float blue = pixel[2];
    return {(red + green + blue) * 0.19F, (red - green) * 0.87F, (red + green) * 0.5F - blue};
}

/// A picture's colours, sorted into a few dozen swatches by a tree of cuts.
struct Palette {
    struct Swatch {
        Tone tone;
        float share = 0;  ///< Of the picture.
    };
    struct Cut {
        Tone normal;
        float offset = 0;
        int below = 0;  ///< The cut for tones under the plane; the next is for those above. 0 at a leaf.
        std::uint8_t swatch = 0;
    };
    std::vector<Swatch> swatches;
    std::vector<Cut> cuts;

    std::uint8_t swatch_of(const Tone& tone) const {
        const Cut* cut = cuts.data();
        while (cut->below != 0) cut = &cuts[cut->below + (cut->normal.dot(tone) > cut->offset ? 1 : 0)];
        return cut->swatch;
    }
};

/// At most `count` swatches (up to 256) for CV_8UC4 `pixels`. Nothing in it is random, or depends on where a colour is.
[[nodiscard]] Palette find_palette(const cv::Mat& pixels, int count);

/// Each pixel's swatch, as CV_8UC1.
[[nodiscard]] cv::Mat swatch_map(const cv::Mat& pixels, const Palette& palette);

}  // namespace trackwright::road_finding
