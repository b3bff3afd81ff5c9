// A world has no trace of the waves that it has not begun, so those can be changed under it.
#pragma once

#include <memory>
#include <vector>

#include "runtime/sim/world.h"

namespace trackwright {

/// Far quicker than compiling again. `waves` name only what the game's own could.
[[nodiscard]] std::shared_ptr<const Game> with_waves(const Game& game, std::vector<Wave> waves);

/// How many waves can have begun in a world of `before` for it to go on as one of `after`. -1: not even a new world.
[[nodiscard]] int waves_in_common(const Level& before, const Level& after);

/// For a world that has begun no more than `waves_in_common`.
void move_to_game(World& world, std::shared_ptr<const Game> game);

}  // namespace trackwright
