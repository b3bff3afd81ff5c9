#include "tracer/route/centring.h"

#include <array>
#include <optional>

#include "runtime/lab/work.h"
#include "tracer/colour/reduce.h"
#include "tracer/reading/swatch_shares.h"

namespace trackwright::road_finding {
namespace {

/// Looks from the middle of the road towards one edge.
class Probe {
public:
    Probe(const Scene& scene, const RoadColours& colours)
        : scene_(scene),
          colours_(colours),
          scale_{scene.detail.cols / scene.size().x, scene.detail.rows / scene.size().y} {}

    /// How far along `way` the road gives way most clearly to ground, near `radius`. Empty when it nowhere does.
    std::optional<double> edge(Vec2 from, Vec2 way, double radius) const {
        constexpr int samples = 20;
        constexpr int window = 3;
        const double start = 0.3 * radius;
        const double step = (1.3 * radius + 2) / samples;
        if (!scene_.holds(from + way * (1.2 * radius))) return std::nullopt;
        std::array<double, samples + 1> sums{};
        for (int i = 0; i < samples; ++i) sums[i + 1] = sums[i] + road_at(from + way * (start + i * step));
        double best = 0.4;
        std::optional<double> inside;
        for (int i = window; i + window <= samples; ++i) {
            const double offset = start + (i - 1) * step;
            const double fall = (2 * sums[i] - sums[i - window] - sums[i + window]) / window;
            const double value = fall - 0.3 * std::abs(offset + step / 2 - radius) / radius;
            if (value > best) inside = offset;
            best = std::max(best, value);
        }
        if (!inside) return std::nullopt;
        double edge = *inside + step / 2;
        for (const double nudge : {step / 4, step / 8}) edge += road_at(from + way * edge) > 0.5 ? nudge : -nudge;
        return edge;
    }

private:
    double road_at(Vec2 at) const {
        const cv::Point pixel = pixel_at(scene_.detail, {at.x * scale_.x, at.y * scale_.y});
        const cv::Vec4b colour = scene_.lighting.evened(over_backdrop(scene_.detail.at<cv::Vec4b>(pixel)),
                                                        {at.x / scene_.size().x, at.y / scene_.size().y});
        return colours_[scene_.palette.swatch_of(tone_of(colour))] / 255.0;
    }

    const Scene& scene_;
    const RoadColours& colours_;
    Vec2 scale_;
};

/// How far each edge is from a spot.
struct Section {
    Vec2 across;
    std::optional<double> left;
    std::optional<double> right;
};

std::vector<Section> sections_along(const Line& line, const std::vector<double>& radii, const Probe& probe) {
    constexpr std::size_t batch = 128;  // Enough to pay for a thread.
    std::vector<Section> sections(line.size());
    for_each_index((line.size() + batch - 1) / batch, {}, [&](std::size_t index) {
        for (std::size_t i = index * batch; i < std::min(line.size(), (index + 1) * batch); ++i) {
            const Vec2 across = perpendicular(tangent_at(line, i, spots_per_radius));
            sections[i] = {across, probe.edge(line[i].at, -across, radii[i]), probe.edge(line[i].at, across, radii[i])};
        }
    });
    return sections;
}

/// The median of the values known within `reach` places of each, or `usual` where few are.
std::vector<double> running_median(const std::vector<std::optional<double>>& values, std::size_t reach, double usual) {
    std::vector<double> medians;
    std::vector<double> near;
    for (std::size_t i = 0; i < values.size(); ++i) {
        near.clear();
        for (std::size_t j = i - std::min(i, reach); j < std::min(values.size(), i + reach + 1); ++j) {
            if (values[j]) near.push_back(*values[j]);
        }
        medians.push_back(2 * near.size() > reach ? median_of(near) : usual);
    }
    return medians;
}

/// How far a half width typically is from those near it: little on a ruled road, and much on a ragged one.
double width_scatter(const std::vector<std::optional<double>>& radii, const std::vector<double>& steady) {
    std::vector<double> misses{0};
    for (std::size_t i = 0; i < radii.size(); ++i) {
        if (radii[i]) misses.push_back(std::abs(*radii[i] - steady[i]));
    }
    return median_of(misses);
}

}  // namespace

Survey survey_road(const Scene& scene, const Reading& reading, const Line& rough) {
    const double usual = reading.graph.radius;
    const RoadColours colours = colours_along(scene, {&rough, 1}, usual);
    const Probe probe(scene, colours);
    const Line line = respaced(rough, std::max(usual, 2.0) / spots_per_radius);
    std::vector<std::optional<double>> radii(line.size());
    std::ranges::transform(line, radii.begin(),
                           [&](const Spot& spot) { return std::clamp(spot.radius, 0.6 * usual, 2 * usual); });
    const std::vector<double> expected = running_median(radii, 4 * spots_per_radius, usual);

    Survey survey{line, std::vector<double>(line.size())};
    const std::vector<Section> sections = sections_along(line, expected, probe);
    std::ranges::transform(sections, radii.begin(), [](const Section& section) {
        return section.left && section.right ? std::optional((*section.left + *section.right) / 2) : std::nullopt;
    });
    const std::vector<double> steady = running_median(radii, 6 * spots_per_radius, usual);
    const double scatter = width_scatter(radii, steady) + 0.02 * usual;
    for (std::size_t i = 0; i < line.size(); ++i) {
        Spot& spot = survey.line[i];
        const auto& [across, left, right] = sections[i];
        spot.radius = steady[i];
        if (radii[i]) {
            // Where the width is not what it is nearby, something covers an edge or joins the road, and the middle is
            // false.
            const double miss = (*radii[i] - steady[i]) / (1.9 * scatter);
            survey.trust[i] = 1 / (1 + miss * miss * miss * miss);
            if (std::abs(miss) < 3) spot.at += across * ((*right - *left) / 2);
        } else if (left || right) {
            // Where the road leaves the picture at a slant, one edge goes first.
            const Vec2 seen = right ? across : -across;
            if (scene.holds(spot.at - seen * (1.3 * spot.radius))) continue;
            spot.at += seen * ((right ? *right : *left) - spot.radius);
            survey.trust[i] = 0.4;
        }
    }
    return survey;
}

}  // namespace trackwright::road_finding
