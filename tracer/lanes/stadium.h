#pragma once

#include <opencv2/core.hpp>
#include <optional>

#include "runtime/geometry/vec2.h"
#include "tracer/picture/image.h"

namespace trackwright {

/// A ring of two straights and two half circles: all that is between two distances from a spine.
struct Stadium {
    Vec2 centre;
    Vec2 along{1, 0};  ///< The spine's direction, of length 1.
    double half_straight_px = 0;
    double inner_px = 0;
    double outer_px = 0;
    cv::Vec3b colour;  ///< Of the track.
};

/// A line out from the spine, square to the track.
struct Spoke {
    Vec2 root;
    Vec2 outward;
    Vec2 at(double radius_px) const { return root + outward * radius_px; }
};

inline constexpr int spoke_count = 96;

/// `index` runs once round the track, at even steps, from 0 to `spoke_count`.
[[nodiscard]] Spoke spoke_of(const Stadium& stadium, int index);

/// False outside the picture.
[[nodiscard]] bool is_track_at(const Image& art, const Stadium& stadium, Vec2 point);

/// The largest ring of one colour that has a stadium's shape, at any angle.
[[nodiscard]] std::optional<Stadium> find_stadium(const Image& art);

}  // namespace trackwright
