#pragma once

#include <vector>

#include "runtime/geometry/curve.h"
#include "tracer/route/shaping.h"

namespace trackwright::road_finding {

/// Few Bézier nodes that stay within about `tolerance` of the shape, with a corner node at each of its corners.
[[nodiscard]] std::vector<Node> fit_nodes(const Shape& shape, double tolerance);

}  // namespace trackwright::road_finding
