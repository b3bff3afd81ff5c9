#pragma once

#include <string>
#include <vector>

#include "runtime/geometry/curve.h"

namespace trackwright {

/// The way that enemies walk, from spawn to exit, in picture pixels.
struct Route {
    std::string name;
    std::vector<Node> nodes;
    std::vector<Vec2> guides;  ///< What the tracer was told: spawn, points to pass, exit. Empty when it chose.
    bool edited = false;       ///< The nodes were drawn or changed by hand, so tracing again must not drop them.
    UnknownKeys unknown;
    bool operator==(const Route&) const = default;
};

/// A brush stroke that tells the tracer where the road is, or is not. Later strokes win.
struct RoadStroke {
    std::vector<Vec2> points;
    double radius_px = 10;
    bool road = true;
    UnknownKeys unknown;
    bool operator==(const RoadStroke&) const = default;
};

/// A patch of ground that the tracer found unfit to build on.
struct BlockedArea {
    std::vector<Vec2> outline;
    UnknownKeys unknown;
    bool operator==(const BlockedArea&) const = default;
};

}  // namespace trackwright
