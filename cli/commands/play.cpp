#include <memory>

#include "cli/commands.h"
#include "editor/ui/launch.h"

namespace trackwright {

Command play_command() {
    const auto file = std::make_shared<std::string>();
    return {"play",
            "Play a level or a campaign in a window",
            {{"LEVEL", file.get(), "A level or a campaign", "", true}},
            [file] {
                run_player(*file);
                return Exit::done;
            }};
}

}  // namespace trackwright
