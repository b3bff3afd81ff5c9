#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "editor/ui/editor.h"

namespace trackwright {

enum class Dock {
    sidebar,  ///< On the right: about 320 wide, and as tall as the window.
    drawer,   ///< Under the canvas: about 900 by 220 in the smallest window.
};

struct PanelEntry {
    std::string_view title;
    const char* icon = "";
    Dock dock = Dock::sidebar;
    std::unique_ptr<Panel> (*make)() = nullptr;
};

/// In the order of the tabs.
[[nodiscard]] const std::vector<PanelEntry>& all_panels();

}  // namespace trackwright
