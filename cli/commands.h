#pragma once

#include <vector>

#include "cli/command.h"

namespace trackwright {

/// In the order of the help. The command without a name runs when none is given.
inline std::vector<Command> all_commands() { return {}; }

}  // namespace trackwright
