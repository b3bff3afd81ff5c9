#pragma once

#include <optional>

#include "tracer/reading/reading.h"

namespace trackwright::road_finding {

/// A road may change colour: on a bridge, in shade, or where paving starts. This reads the picture again with whatever
/// lies just past each place where the road seems to stop. Empty when none of that makes a better road.
[[nodiscard]] std::optional<Reading> grown(const Scene& scene, const Reading& reading);

}  // namespace trackwright::road_finding
