#pragma once

#include <vector>

#include "cli/command.h"

namespace trackwright {

Command paint_command();

/// In the order of the help. The command without a name runs when none is given.
inline std::vector<Command> all_commands() { return {paint_command()}; }

}  // namespace trackwright
