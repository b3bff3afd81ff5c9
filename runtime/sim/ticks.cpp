#include "runtime/sim/ticks.h"

#include <algorithm>
#include <cmath>

namespace trackwright {

int ticks_in(double seconds) { return static_cast<int>(std::min(seconds * ticks_per_second + 0.5, 2e8)); }

int TickClock::ticks_due(double elapsed_s, double speed) {
    constexpr double rounding_slack = 1e-6;  // A hundred frames of 0.01 s add up to just under a second.
    owed_ticks_ += std::clamp(elapsed_s * speed * ticks_per_second, 0.0, 1e9);
    const double due = std::floor(owed_ticks_ + rounding_slack);
    owed_ticks_ -= due;
    return static_cast<int>(due);
}

}  // namespace trackwright
