#pragma once

#include <span>

#include "runtime/sim/commands.h"
#include "runtime/sim/world.h"

namespace trackwright {

/// Applies the commands, whatever their `tick`, and then plays one tick unless the game is over.
void step(World& world, std::span<const GameCommand> commands = {});

/// True once a run has taken far longer than any real game. Loops that play unattended stop here.
[[nodiscard]] bool overran(const World& world);

}  // namespace trackwright
