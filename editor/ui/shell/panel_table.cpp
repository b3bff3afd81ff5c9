#include "editor/ui/shell/panel_table.h"

#include "editor/ui/widgets/icons.h"

namespace trackwright {

// Each is defined in its own file under ui/panels.
std::unique_ptr<Panel> make_level_panel();

const std::vector<PanelEntry>& all_panels() {
    static const std::vector<PanelEntry> panels{
        {"Level", icon::map, Dock::sidebar, make_level_panel},
    };
    return panels;
}

}  // namespace trackwright
