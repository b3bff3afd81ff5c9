#include "runtime/sim/track.h"

namespace trackwright {

std::uint32_t Track::leg_at(double distance) const {
    const auto found =
        std::partition_point(legs.begin(), legs.end() - 1, [&](const Leg& leg) { return leg.end < distance; });
    return static_cast<std::uint32_t>(found - legs.begin());
}

double Track::distance_nearest(Vec2 point, double least, double most) const {
    double best = std::clamp(least, 0.0, length);
    double best_squared = HUGE_VAL;
    for (std::uint32_t i = leg_at(least); i < legs.size() && legs[i].start <= most; ++i) {
        const Leg& leg = legs[i];
        const double free = leg.start + dot(point - leg.from, leg.direction);
        const double along = std::clamp(std::clamp(free, least, most), leg.start, leg.end);
        const double squared = length_squared(point - point_on(i, along));
        if (squared >= best_squared) continue;
        best = along;
        best_squared = squared;
    }
    return best;
}

Track track_through(std::span<const Vec2> points) {
    Track track{.points = {points.front()}};
    for (const Vec2 point : points) {
        const Vec2 from = track.points.back();
        const double span = distance(from, point);
        if (span < 1e-6) continue;
        track.legs.push_back({from, (point - from) / span, track.length, track.length + span});
        track.points.push_back(point);
        track.length += span;
    }
    if (track.legs.empty()) track.legs.push_back({points.front(), {1, 0}});
    return track;
}

double length_within(const Track& track, Vec2 centre, double radius) {
    double total = 0;
    for (const Track::Leg& leg : track.legs) {
        const double aside = cross(leg.direction, centre - leg.from);
        if (std::abs(aside) >= radius) continue;
        const double middle = leg.start + dot(leg.direction, centre - leg.from);
        const double half = std::sqrt(radius * radius - aside * aside);
        total += std::max(0.0, std::min(leg.end, middle + half) - std::max(leg.start, middle - half));
    }
    return total;
}

}  // namespace trackwright
