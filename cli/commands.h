#pragma once

#include <vector>

#include "cli/command.h"

namespace trackwright {

Command edit_command();
Command trace_command();
Command check_command();
Command play_command();
Command simulate_command();
Command balance_command();
Command tune_command();
Command export_command();
Command import_command();
Command paint_command();

/// In the order of the help. The command without a name runs when none is given.
inline std::vector<Command> all_commands() {
    return {edit_command(),    trace_command(), check_command(),  play_command(),   simulate_command(),
            balance_command(), tune_command(),  export_command(), import_command(), paint_command()};
}

}  // namespace trackwright
