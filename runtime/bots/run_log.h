// What happened in one run, by wave and by place, whoever played it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "runtime/sim/world.h"

namespace trackwright {

struct WaveLog {
    int number = 0;
    int started_at = 0;  ///< A tick.
    std::int64_t lives_before = 0;
    std::int64_t lives_lost = 0;   ///< To its enemies.
    std::int64_t spare_money = 0;  ///< In hand as it started.
    bool cleared = false;
    double depth =
        0;  ///< Once cleared: the share of the towers' fire, by price, that its furthest enemy walked through.
    std::shared_ptr<const Track> furthest_track;
    double furthest_share = 0;  ///< Of that track.
};

/// From 0 to 1. Up to a half, the defence held, and it is half the depth. Above, enemies got through, and it rises
/// with the share of the remaining lives that they took. At 1 the wave ended the game.
[[nodiscard]] double difficulty_of(const WaveLog& wave);

/// Sums by small square of the map, in world units.
struct Heat {
    CellLayout layout;
    std::vector<float> deaths;      ///< Layers popped.
    std::vector<float> lives_lost;  ///< Where enemies leaked.
};
[[nodiscard]] Heat empty_heat(const Game& game);
/// Both are of the same game.
void add_heat(Heat& total, const Heat& more);

struct RunLog {
    std::vector<WaveLog> waves;  ///< Those that have started, in order.
    Heat heat;
};

/// Call it after every step.
void log_step(RunLog& log, const World& world);

}  // namespace trackwright
