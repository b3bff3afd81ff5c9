// A tool turns pointer input on the map into edits. None calls ImGui, so a test can drive it with made-up Pointers.
#pragma once

#include <memory>
#include <string_view>

#include "editor/model/workspace.h"
#include "runtime/view/draw_list.h"

namespace trackwright {

class TraceSession;

/// In the map's pixels.
struct Pointer {
    Vec2 at;
    bool inside = true;  ///< Over the map's canvas, or dragging from it.
    bool down = false;
    bool double_clicked = false;
    bool right_clicked = false;
    bool shift = false;
    bool ctrl = false;
    bool alt = false;

    // The toolbox works out the rest.
    double reach_px = 0;  ///< How near counts as on.
    bool pressed = false;
    bool released = false;
    bool dragged = false;  ///< It is held or just released, and has moved further than a click would.
    bool moved = false;    ///< Since the last frame.
    Vec2 from;             ///< Where it was pressed.
};

enum class ToolKind { guides, nodes, pen, road_brush, ground_brush, pads, tiles };
enum class Snap { none, road, grid };

inline constexpr double max_brush_px = 2000;

struct ToolSettings {
    Snap snap = Snap::none;
    bool straight = false;  ///< The pen draws corners.
    double brush_px = 40;   ///< Across.
    bool marks_road = true;
    bool marks_buildable = false;
    char tile = tile::road;
    bool new_route = false;     ///< The guide tool's next two clicks start a route.
    bool edits_in_way = false;  ///< The guide tool was used on a route that has hand edits.
};

struct ToolContext {
    Workspace& workspace;
    ToolSettings& settings;
    TraceSession& tracing;
};

class Tool {
public:
    virtual ~Tool() = default;
    /// Every frame. A gesture previews as it goes, and the toolbox commits that on release.
    virtual void point(const ToolContext& context, const Pointer& pointer) = 0;
    /// Between gestures. False when the key means nothing here.
    virtual bool press(const ToolContext& /*context*/, std::string_view /*key*/) { return false; }
    /// Puts into the document whatever the tool still holds.
    virtual void finish(const ToolContext& /*context*/) {}
    /// In screen pixels, over the routes.
    virtual void draw(DrawList& list, const ToolContext& context, const Pointer& pointer) const = 0;
    /// What the user can do next.
    virtual std::string_view hint(const ToolContext& context) const = 0;
};

std::unique_ptr<Tool> make_guide_tool();
std::unique_ptr<Tool> make_node_tool();
std::unique_ptr<Tool> make_pen_tool();
std::unique_ptr<Tool> make_road_brush();
std::unique_ptr<Tool> make_ground_brush();
std::unique_ptr<Tool> make_pad_tool();
std::unique_ptr<Tool> make_tile_tool();

/// By the settings, which Ctrl turns off, or on when they are off.
[[nodiscard]] Vec2 snapped(const ToolContext& context, Vec2 point, bool ctrl);

}  // namespace trackwright
