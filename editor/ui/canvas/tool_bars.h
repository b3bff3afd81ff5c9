#pragma once

#include <array>
#include <string_view>

#include "editor/tools/tool.h"
#include "editor/ui/editor.h"
#include "editor/ui/widgets/icons.h"

namespace trackwright {

struct ToolEntry {
    ToolKind kind;
    std::string_view name;
    std::string_view key;
    const char* icon;
    std::string_view panel;  ///< The tab that goes with it.
    std::string_view summary;
};

/// In the order of the strip, and of ToolKind.
inline constexpr std::array<ToolEntry, 7> tool_entries{{
    {ToolKind::guides, "Guides", "G", icon::marker, "Route",
     "Guides: say where the traced route starts, passes and ends"},
    {ToolKind::nodes, "Nodes", "N", icon::pointer, "Route", "Nodes: reshape a route by hand"},
    {ToolKind::pen, "Pen", "D", icon::pen, "Route", "Pen: draw, extend or branch a route"},
    {ToolKind::road_brush, "Road brush", "R", icon::road, "Trace",
     "Road brush: show the tracer what is road, and what is not"},
    {ToolKind::ground_brush, "Ground brush", "B", icon::brush, "Ground",
     "Ground brush: block ground, or free it for towers"},
    {ToolKind::pads, "Tower pads", "P", icon::pad, "Ground", "Tower pads: fixed places to build"},
    {ToolKind::tiles, "Tiles", "T", icon::tiles, "Ground", "Tiles: paint a map on which enemies find their own way"},
}};

void choose_tool(Editor& editor, ToolKind kind);

}  // namespace trackwright
