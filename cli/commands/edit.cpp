#include <memory>

#include "cli/commands.h"
#include "editor/ui/launch.h"

namespace trackwright {

Command edit_command() {
    const auto file = std::make_shared<std::string>();
    return {"", "", {{"FILE", file.get(), "A level or a map picture to open in the editor"}}, [file] {
                run_editor(*file);
                return Exit::done;
            }};
}

}  // namespace trackwright
