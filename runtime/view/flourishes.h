// Flashes, beams and pops. They are only for show, so they live outside the World.
#pragma once

#include <span>
#include <vector>

#include "runtime/sim/events.h"

namespace trackwright {

struct Flourish {
    Event event;
    double age_s = 0;
};

using Flourishes = std::vector<Flourish>;

[[nodiscard]] double lifetime_s(EventKind kind);

/// Keeps those events that show, while there is room.
void add_flourishes(Flourishes& flourishes, std::span<const Event> events);
void age_flourishes(Flourishes& flourishes, double elapsed_s);

}  // namespace trackwright
