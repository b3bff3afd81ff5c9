#include "editor/ui/shell/panel_table.h"

#include "editor/ui/widgets/icons.h"

namespace trackwright {

// Each is defined in its own file under ui/panels.
std::unique_ptr<Panel> make_route_panel();
std::unique_ptr<Panel> make_trace_panel();
std::unique_ptr<Panel> make_ground_panel();
std::unique_ptr<Panel> make_level_panel();
std::unique_ptr<Panel> make_rules_panel();
std::unique_ptr<Panel> make_sprites_panel();
std::unique_ptr<Panel> make_playtest_panel();
std::unique_ptr<Panel> make_difficulty_panel();
std::unique_ptr<Panel> make_waves_panel();
std::unique_ptr<Panel> make_problems_panel();

const std::vector<PanelEntry>& all_panels() {
    static const std::vector<PanelEntry> panels{
        {"Route", icon::flag, Dock::sidebar, make_route_panel},
        {"Trace", icon::magic, Dock::sidebar, make_trace_panel},
        {"Ground", icon::tree, Dock::sidebar, make_ground_panel},
        {"Level", icon::map, Dock::sidebar, make_level_panel},
        {"Rules", icon::sliders, Dock::sidebar, make_rules_panel},
        {"Sprites", icon::picture, Dock::sidebar, make_sprites_panel},
        {"Playtest", icon::flask, Dock::sidebar, make_playtest_panel},
        {"Difficulty", icon::chart, Dock::sidebar, make_difficulty_panel},
        {"Waves", icon::waves, Dock::drawer, make_waves_panel},
        {"Problems", icon::warning, Dock::drawer, make_problems_panel},
    };
    return panels;
}

}  // namespace trackwright
