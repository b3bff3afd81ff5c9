#include "tracer/route/ruling.h"

#include <algorithm>
#include <vector>

namespace trackwright::road_finding {
namespace {

// In half widths.
constexpr double least_tolerance = 0.03;
constexpr double most_miss = 0.45;
constexpr double widest_tolerance = 0.15;

double median_across(std::span<const Spot> spots, Vec2 across) {
    std::vector<double> offsets(spots.size());
    std::ranges::transform(spots, offsets.begin(), [&](const Spot& spot) { return dot(spot.at, across); });
    return median_of(offsets);
}

}  // namespace

std::optional<Straight> ruled_line(std::span<const Spot> spots, double radius) {
    if (spots.size() < 3) return std::nullopt;
    const Vec2 chord = spots.back().at - spots.front().at;
    const Vec2 way = std::abs(chord.x) > std::abs(chord.y) ? Vec2{std::copysign(1.0, chord.x), 0}
                                                           : Vec2{0, std::copysign(1.0, chord.y)};
    const Vec2 across = perpendicular(way);
    const double offset = median_across(spots, across);
    const std::size_t half = spots.size() / 2;
    const double slant = median_across(spots.first(half), across) - median_across(spots.last(half), across);
    const auto count = static_cast<double>(spots.size());
    double mean_miss = 0;
    double jitter = 0;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const double miss = std::abs(dot(spots[i].at, across) - offset);
        if (miss > most_miss * radius) return std::nullopt;
        mean_miss += miss / count;
        if (i > 1) jitter += std::abs(dot(spots[i].at - spots[i - 1].at * 2 + spots[i - 2].at, across)) / count;
    }
    // Between clean edges, even a slight bend or slant is the road's own.
    const double tolerance = std::min(widest_tolerance * radius, least_tolerance * radius + 2 * jitter);
    if (std::max(mean_miss, std::abs(slant)) > tolerance) return std::nullopt;
    return Straight{across * offset, way};
}

}  // namespace trackwright::road_finding
