#pragma once

// What re-routing and luring share.
#include <optional>

#include "runtime/sim/ways/search.h"
#include "runtime/sim/world.h"

namespace trackwright {

/// The walkable cells that no tower blocks, `except` one.
[[nodiscard]] Tolls open_cells(const World& world, TowerId except = 0);

/// Where its track has it, which is always open.
[[nodiscard]] std::uint32_t cell_of(const World& world, const Enemy& enemy);

/// Counts the search towards the world's effort.
[[nodiscard]] Cellway search(World& world, const Tolls& tolls, std::uint32_t start,
                             std::span<const std::uint32_t> goals);

/// `second` starts where `first` ends.
[[nodiscard]] Cellway joined(Cellway first, const Cellway& second);

/// False when the world holds so many ways that enemies must make do with those.
[[nodiscard]] bool has_room_for_way(const World& world);

/// The new way's index, or nothing when `cells` is empty.
[[nodiscard]] std::optional<std::uint32_t> add_way(World& world, std::uint32_t source, const Cellway& cells);

/// Moves the enemy to a distance along another way. It stays where it is, and drifts onto the track as it walks.
void switch_way(const World& world, Enemy& enemy, std::uint32_t way, double distance);

}  // namespace trackwright
