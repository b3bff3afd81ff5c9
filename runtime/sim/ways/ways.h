#pragma once

// How towers change the ways that enemies take. `World::ways` starts with each source's walk and flight, which never
// change; ways found in play follow them.
#include "runtime/sim/commands.h"
#include "runtime/sim/world.h"

namespace trackwright {

void lay_fixed_ways(World& world);

/// After towers have changed: finds each source's ways again and, in a maze, those of the enemies in it.
void update_ways(World& world);

/// Why a tower may not block the maze cell at `spot`, if it may not. The `moving` tower's own cell counts as open.
[[nodiscard]] Refusal blocking_refusal(const World& world, Vec2 spot, TowerId moving);

/// Puts the enemy on a way that passes the decoy, if there is one and it does not resist.
void lure(World& world, Enemy& enemy, const Tower& decoy, double resistance);

}  // namespace trackwright
