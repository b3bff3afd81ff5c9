#pragma once

#include "runtime/bots/bot.h"

namespace trackwright {

/// Plays to the end, trying each wave on a copy of the run. Where one costs lives, it tries other purchases from
/// that wave or a few before, and goes on from the line that fares best. Its allowance is counted in waves, not time.
void play_searching(BotRun& run);

}  // namespace trackwright
