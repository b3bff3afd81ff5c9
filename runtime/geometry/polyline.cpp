#include "runtime/geometry/polyline.h"

#include <cassert>
#include <tuple>
#include <utility>

namespace trackwright {

double polyline_length(std::span<const Vec2> points) {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) total += distance(points[i - 1], points[i]);
    return total;
}

std::vector<Vec2> resampled(std::span<const Vec2> points, double spacing) {
    assert(spacing > 0);
    if (points.size() < 2) return {points.begin(), points.end()};
    const double total = polyline_length(points);
    const auto steps = static_cast<std::size_t>(std::max(1.0, std::round(total / spacing)));
    std::vector<Vec2> even{points.front()};
    double walked = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double span = distance(points[i - 1], points[i]);
        while (even.size() < steps) {
            const double wanted = total * static_cast<double>(even.size()) / static_cast<double>(steps);
            if (wanted >= walked + span) break;
            even.push_back(mix(points[i - 1], points[i], (wanted - walked) / span));
        }
        walked += span;
    }
    even.push_back(points.back());
    return even;
}

std::vector<Vec2> simplified(std::span<const Vec2> points, double tolerance) {
    if (points.size() < 3) return {points.begin(), points.end()};
    std::vector<Vec2> kept{points.front()};
    std::vector<std::size_t> ends{points.size() - 1};
    for (std::size_t first = 0; !ends.empty();) {
        const std::size_t last = ends.back();
        std::size_t worst = first;
        double worst_miss = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            const double miss = distance_to_segment(points[i], points[first], points[last]);
            if (miss > worst_miss) std::tie(worst, worst_miss) = std::pair(i, miss);
        }
        if (worst != first) {
            ends.push_back(worst);
        } else {
            kept.push_back(points[last]);
            first = last;
            ends.pop_back();
        }
    }
    return kept;
}

NearestOnLine nearest_on_polyline(std::span<const Vec2> points, Vec2 to) {
    assert(!points.empty());
    NearestOnLine best{.at = points.front()};
    double best_squared = length_squared(to - best.at);
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const double share = nearest_share(to, points[i], points[i + 1]);
        const Vec2 at = mix(points[i], points[i + 1], share);
        const double squared = length_squared(to - at);
        if (squared >= best_squared) continue;
        best = {.at = at, .segment = i, .share = share};
        best_squared = squared;
    }
    best.distance = std::sqrt(best_squared);
    return best;
}

bool polygon_contains(std::span<const Vec2> corners, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0, previous = corners.size() - 1; i < corners.size(); previous = i++) {
        const Vec2 a = corners[previous];
        const Vec2 b = corners[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x < mix(a.x, b.x, (point.y - a.y) / (b.y - a.y))) {
            inside = !inside;
        }
    }
    return inside;
}

}  // namespace trackwright
