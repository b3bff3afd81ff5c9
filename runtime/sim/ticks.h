#pragma once

namespace trackwright {

inline constexpr int ticks_per_second = 60;
inline constexpr double tick_s = 1.0 / ticks_per_second;

/// To the nearest tick, and at most about six weeks.
[[nodiscard]] int ticks_in(double seconds);

/// Turns real time into whole ticks, and carries what is left to the next frame.
class TickClock {
public:
    /// How many ticks to run for a frame of `elapsed_s`, played at `speed` times real time.
    [[nodiscard]] int ticks_due(double elapsed_s, double speed = 1);

private:
    double owed_ticks_ = 0;
};

}  // namespace trackwright
