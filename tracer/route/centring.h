#pragma once

#include <vector>

#include "tracer/reading/reading.h"

namespace trackwright::road_finding {

/// Evenly spaced spots, each with how far it can be trusted: 0 to 1.
struct Survey {
    Line line;
    std::vector<double> trust;
};

/// Moves each spot of a rough line to halfway between the road's edges, as the detailed picture shows them.
[[nodiscard]] Survey survey_road(const Scene& scene, const Reading& reading, const Line& rough);

/// How many spots of a survey go to half a road's width.
inline constexpr int spots_per_radius = 4;

}  // namespace trackwright::road_finding
