#pragma once

#include <cstddef>
#include <vector>

#include "tracer/route/centring.h"

namespace trackwright::road_finding {

/// A smooth line with sharp corners.
struct Shape {
    Line line;
    std::vector<std::size_t> breaks;  ///< The indices of both ends and of every corner, in order.
};

/// Restores the corners that a ridge rounds off, rules what is level or upright, and smooths the rest, carrying curves
/// on across what is not trusted.
[[nodiscard]] Shape shape_of(Survey survey, double radius);

}  // namespace trackwright::road_finding
