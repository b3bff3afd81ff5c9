// What the commands that play a level have in common.
#pragma once

#include <memory>
#include <string>

#include "runtime/sim/game.h"

namespace trackwright {

/// Throws InputError with the file, the place and the cause.
[[nodiscard]] std::shared_ptr<const Game> load_game(const std::string& level_file);

/// Throws InputError, naming the option, for a value outside the range.
void require_range(const std::string& option, double value, double min, double max);

}  // namespace trackwright
