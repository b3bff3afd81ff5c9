// What each wave of a level holds. Waves are numbered from 1.
#pragma once

#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

/// Factors on an enemy type's own figures.
struct Strength {
    double hp = 1;
    double shield = 1;
    double speed = 1;
    bool operator==(const Strength&) const = default;
};

/// How many waves must be cleared to win, unless the schedule is endless.
[[nodiscard]] int wave_count(const Level& level);

/// The level's own wave, or past those the growth formulas' one, less any enemies that the level does not allow.
[[nodiscard]] Wave wave_at(const Level& level, int number);

[[nodiscard]] Strength strength_at(const Growth& growth, int number);

/// Children, modifiers and growth included, before any difficulty preset.
struct WaveTotals {
    double enemies = 0;  ///< As spawned.
    double layers = 0;
    double hp = 0;
    double shield_hp = 0;   ///< Damage that shields soak up, from the median tower's hits: at most 9 parts in 10.
    double income = 0;      ///< Rewards and the wave bonus.
    double duration_s = 0;  ///< Until the last enemy has spawned.
};
/// For waves 1 to `count`.
[[nodiscard]] std::vector<WaveTotals> wave_totals(const Level& level, int count);

[[nodiscard]] double wave_bonus(const Economy& economy, int number);

}  // namespace trackwright
