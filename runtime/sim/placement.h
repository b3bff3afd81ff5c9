// Where towers can stand. `type` is an index into `rules.towers`, and points are in world units.
#pragma once

#include <cstddef>
#include <vector>

#include "runtime/sim/commands.h"
#include "runtime/sim/world.h"

namespace trackwright {

/// Where a tower asked for at `point` would stand: a cell's centre, a pad, the road for a trap, or the point itself.
[[nodiscard]] Vec2 snapped_spot(const Game& game, std::size_t type, Vec2 point);

/// Why it cannot stand there, money aside. The `moving` tower's own place counts as free.
[[nodiscard]] Refusal placement_refusal(const World& world, std::size_t type, Vec2 point, TowerId moving = 0);

/// Spots that the ground allows, whatever has been built: every cell or pad, or an even sample of free ground or road.
[[nodiscard]] std::vector<Vec2> candidate_spots(const Game& game, std::size_t type);

/// The tower whose spot is under `point`, or null.
[[nodiscard]] const Tower* tower_at(const World& world, Vec2 point);

}  // namespace trackwright
