#include "tracer/colour/palette.h"

#include <algorithm>
#include <span>

namespace trackwright::road_finding {
namespace {

/// Tones that differ by less are one colour with rounding or compression noise.
constexpr double least_variance = 1.5;

/// The tones at one leaf of the tree.
struct Cloud {
    std::span<Tone> tones;
    int cut = 0;
    Tone mean;
    Tone axis;           ///< Along which they vary most.
    double scatter = 0;  ///< Summed squares along it.
};

Cloud cloud_of(std::span<Tone> tones, int cut) {
    const Tone origin = tones.front();
    Tone sum;
    Tone squares;
    Tone products;
    for (const Tone& tone : tones) {
        const Tone d = tone - origin;
        sum += d;
        squares += d.mul(d);
        products += Tone(d[0] * d[1], d[0] * d[2], d[1] * d[2]);
    }
    const auto count = static_cast<float>(tones.size());
    const Tone mean = sum / count;
    const cv::Matx33f moments(squares[0], products[0], products[1], products[0], squares[1], products[2], products[1],
                              products[2], squares[2]);
    const cv::Matx33f covariance = moments * (1 / count) - mean * mean.t();
    Tone axis(0.7F, 0.5F, 0.4F);
    for (int round = 0; round < 10; ++round) axis = cv::normalize(covariance * axis);
    const double variance = axis.dot(covariance * axis);
    return {tones, cut, origin + mean, axis, variance > least_variance ? variance * count : 0};
}

/// Otsu's threshold along the cloud's axis, which falls between two colours rather than through one.
float best_offset(const Cloud& cloud) {
    constexpr int bins = 48;
    const auto reach = static_cast<float>(3 * std::sqrt(cloud.scatter / static_cast<double>(cloud.tones.size())));
    const float start = cloud.axis.dot(cloud.mean) - reach;
    const float per_unit = bins / (2 * reach);
    std::array<double, bins> counts{};
    for (const Tone& tone : cloud.tones) {
        ++counts[std::clamp(static_cast<int>((cloud.axis.dot(tone) - start) * per_unit), 0, bins - 1)];
    }
    const auto total = static_cast<double>(cloud.tones.size());
    double total_moment = 0;
    for (int bin = 0; bin < bins; ++bin) total_moment += bin * counts[bin];
    double below = 0;
    double moment = 0;
    double best = 0;
    double best_edge = bins / 2.0;
    for (int bin = 0; bin + 1 < bins; ++bin) {
        below += counts[bin];
        moment += bin * counts[bin];
        if (below == 0 || below == total) continue;
        const double gain = std::pow(moment - total_moment * below / total, 2) / (below * (total - below));
        if (gain == best) best_edge += 0.5;  // The middle of an empty stretch.
        if (gain > best) best_edge = bin + 1;
        best = std::max(best, gain);
    }
    return start + static_cast<float>(best_edge) / per_unit;
}

}  // namespace

Palette find_palette(const cv::Mat& pixels, int count) {
    std::vector<Tone> tones(pixels.total());
    std::transform(pixels.ptr<cv::Vec4b>(), pixels.ptr<cv::Vec4b>() + tones.size(), tones.begin(), tone_of);
    Palette palette{.cuts = {{}}};
    std::vector<Cloud> clouds{cloud_of(tones, 0)};
    while (std::ssize(clouds) < count) {
        Cloud& widest = *std::ranges::max_element(clouds, {}, &Cloud::scatter);
        if (widest.scatter == 0) break;
        const Palette::Cut cut{widest.axis, best_offset(widest), static_cast<int>(palette.cuts.size())};
        const std::span<Tone> all = widest.tones;
        const auto middle = std::partition(all.begin(), all.end(),
                                           [&](const Tone& tone) { return cut.normal.dot(tone) <= cut.offset; });
        widest.scatter = 0;
        if (middle == all.begin() || middle == all.end()) continue;
        palette.cuts[widest.cut] = cut;
        palette.cuts.resize(palette.cuts.size() + 2);
        widest = cloud_of({all.begin(), middle}, cut.below);
        clouds.push_back(cloud_of({middle, all.end()}, cut.below + 1));
    }
    for (const Cloud& cloud : clouds) {
        palette.cuts[cloud.cut].swatch = static_cast<std::uint8_t>(palette.swatches.size());
        palette.swatches.push_back(
            {cloud.mean, static_cast<float>(cloud.tones.size()) / static_cast<float>(tones.size())});
    }
    return palette;
}

cv::Mat swatch_map(const cv::Mat& pixels, const Palette& palette) {
    cv::Mat swatches(pixels.size(), CV_8UC1);
    std::transform(pixels.ptr<cv::Vec4b>(), pixels.ptr<cv::Vec4b>() + pixels.total(), swatches.ptr(),
                   [&](const cv::Vec4b& pixel) { return palette.swatch_of(tone_of(pixel)); });
    return swatches;
}

}  // namespace trackwright::road_finding
