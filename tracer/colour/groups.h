#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tracer/colour/palette.h"

namespace trackwright::road_finding {

/// For each swatch, how surely it is road: 0 to 255.
using RoadColours = std::array<std::uint8_t, 256>;

/// Sets of swatches that might be the road: those that look alike, and those that are mingled in `swatches`, as a
/// texture's colours are.
[[nodiscard]] std::vector<RoadColours> propose_road_colours(const Palette& palette, const cv::Mat& swatches);

}  // namespace trackwright::road_finding
