// Edits on rows of the wave table. Those that take whole waves act on the waves, and the rest on single groups.
#pragma once

#include <compare>
#include <cstddef>
#include <functional>
#include <set>
#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

/// A spawn group, or an empty wave, whose one row has `group` 0.
struct WaveRow {
    std::size_t wave = 0;
    std::size_t group = 0;
    auto operator<=>(const WaveRow&) const = default;
};
using WaveRows = std::set<WaveRow>;

[[nodiscard]] std::vector<WaveRow> all_rows(const std::vector<Wave>& waves);
[[nodiscard]] WaveRows rows_of_waves(const std::vector<Wave>& waves, std::size_t first, std::size_t count = 1);
/// Without those that no longer exist, as after an undo.
[[nodiscard]] WaveRows existing_rows(const std::vector<Wave>& waves, WaveRows rows);

void change_groups(std::vector<Wave>& waves, const WaveRows& rows, const std::function<void(SpawnGroup&)>& change);

/// Just those rows, as waves of their own.
[[nodiscard]] std::vector<Wave> copied_rows(const std::vector<Wave>& waves, const WaveRows& rows);

// Each of these returns the rows to select next.

/// After the last of `rows`, or at the end: the wave before it, a fifth larger.
WaveRows add_wave(Level& level, const WaveRows& rows);
/// To the wave of the last of `rows`, or to the last wave, starting when its other groups have ended.
WaveRows add_group(Level& level, const WaveRows& rows);
WaveRows duplicate_rows(std::vector<Wave>& waves, const WaveRows& rows);
WaveRows remove_rows(std::vector<Wave>& waves, const WaveRows& rows);
/// `step` is -1 or 1. A group at the edge of its wave crosses into the next.
WaveRows move_rows(std::vector<Wave>& waves, const WaveRows& rows, int step);
WaveRows move_wave(std::vector<Wave>& waves, std::size_t from, std::size_t to);
/// Replaces the whole waves among `rows`. With none, goes after the last of `rows`, or at the end.
WaveRows paste_waves(std::vector<Wave>& waves, const WaveRows& rows, const std::vector<Wave>& pasted);

}  // namespace trackwright
