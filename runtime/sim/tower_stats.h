// `type` is an index into `rules.towers`.
#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/sim/world.h"

namespace trackwright {

[[nodiscard]] TowerStats tower_stats(const Rules& rules, std::size_t type, const Tiers& tiers = {});

/// Null when that path has no more tiers, or does not exist.
[[nodiscard]] const Upgrade* next_upgrade(const Rules& rules, const Tower& tower, int path);

/// What a tower's or an upgrade's `cost` comes to at this world's difficulty.
[[nodiscard]] std::int64_t price(const World& world, int cost);

[[nodiscard]] std::int64_t sell_value(const World& world, const Tower& tower);

}  // namespace trackwright
