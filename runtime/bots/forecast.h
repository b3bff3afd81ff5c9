// What is coming, as a player could read it from the list of waves.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/bots/lane.h"
#include "runtime/sim/world.h"

namespace trackwright {

/// One of the ways from one source. Its track changes when towers make enemies re-route.
struct Approach {
    std::size_t source = 0;
    std::uint32_t SourceWays::* way = &SourceWays::direct;
    bool operator==(const Approach&) const = default;
};

/// All the enemies of one type that one group brings down one approach, as spawned or as children.
struct Threat {
    std::size_t approach = 0;  ///< In `Forecast::approaches`.
    std::uint16_t type = 0;
    std::uint8_t traits = 0;
    double urgency = 1;  ///< Less for later waves.
    double count = 0;
    double hp = 0;        ///< Of this layer.
    double inner_hp = 0;  ///< Of all that is inside it.
    double shield = 0;
    double speed = 0;
    double siblings = 1;   ///< How many appear together.
    double spacing_s = 0;  ///< Between such clusters.
    double duration_s = 0;
};

struct Forecast {
    std::vector<Approach> approaches;
    std::vector<Threat> threats;
    double income = 0;  ///< From the first of its waves.
};

/// Of waves `first_wave` to `last_wave`.
[[nodiscard]] Forecast forecast_of(const World& world, int first_wave, int last_wave);

/// In step with `forecast.approaches`.
[[nodiscard]] std::vector<Lane> lanes_of(const World& world, const Forecast& forecast);

}  // namespace trackwright
