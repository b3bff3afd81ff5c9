#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// A line that enemies follow from home to an exit, in world units.
struct Track {
    struct Leg {
        Vec2 from;
        Vec2 direction;
        double start = 0;  ///< Distances along the track.
        double end = 0;
    };
    std::vector<Vec2> points;
    std::vector<Leg> legs;  ///< At least one.
    double length = 0;

    /// The leg that holds `distance`, found by walking from a leg nearby.
    std::uint32_t leg_near(std::uint32_t leg, double distance) const {
        while (distance > legs[leg].end && leg + 1 < legs.size()) ++leg;
        while (distance < legs[leg].start && leg > 0) --leg;
        return leg;
    }
    Vec2 point_on(std::uint32_t leg, double distance) const {
        return legs[leg].from + legs[leg].direction * (distance - legs[leg].start);
    }
    [[nodiscard]] std::uint32_t leg_at(double distance) const;
    [[nodiscard]] Vec2 point_at(double distance) const { return point_on(leg_at(distance), distance); }
    /// How far along it the point nearest to `point` lies, among the distances from `least` to `most`.
    [[nodiscard]] double distance_nearest(Vec2 point, double least = 0, double most = HUGE_VAL) const;
};

/// `points` holds at least one. Repeats are dropped.
[[nodiscard]] Track track_through(std::span<const Vec2> points);

/// How much of the track lies within `radius` of `centre`.
[[nodiscard]] double length_within(const Track& track, Vec2 centre, double radius);

}  // namespace trackwright
