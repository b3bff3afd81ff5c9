#include "editor/tools/toolbox.h"

#include <array>

#include "editor/routes/route_edits.h"

namespace trackwright {
namespace {

constexpr double reach_dp = 11;
constexpr double drag_threshold_dp = 3;

std::unique_ptr<Tool> make_tool(ToolKind kind) {
    constexpr std::array makers{make_guide_tool,   make_node_tool, make_pen_tool, make_road_brush,
                                make_ground_brush, make_pad_tool,  make_tile_tool};
    return makers[static_cast<std::size_t>(kind)]();
}

ToolKind first_tool(const Level& level) {
    if (!level.ground.tiles.empty()) return ToolKind::tiles;
    if (level.routes.empty()) return level.art.path.empty() ? ToolKind::pen : ToolKind::guides;
    return level.art.path.empty() || level.routes.front().edited ? ToolKind::nodes : ToolKind::guides;
}

}  // namespace

Toolbox::Toolbox(Workspace& workspace)
    : settings{.brush_px = workspace.level().ground.grid.cell_px},
      workspace_(&workspace),
      kind_(first_tool(workspace.level())),
      tool_(make_tool(kind_)),
      last_{.inside = false} {}

void Toolbox::choose(ToolKind kind) {
    finish();
    kind_ = kind;
    tool_ = make_tool(kind);
    settings.new_route = settings.edits_in_way = false;
    if (kind != ToolKind::nodes) workspace_->selection.nodes.clear();
}

void Toolbox::point(Pointer pointer) {
    const double dp_px = workspace_->view.density / workspace_->view.zoom;
    if (cancelled_) {
        cancelled_ = pointer.down;
        pointer.down = false;
    }
    pointer.at = storable(pointer.at);
    pointer.reach_px = reach_dp * dp_px;
    pointer.pressed = pointer.down && !last_.down;
    pointer.released = !pointer.down && last_.down;
    pointer.moved = pointer.at != last_.at || pointer.ctrl != last_.ctrl || pointer.alt != last_.alt;
    pointer.from = pointer.pressed ? pointer.at : last_.from;
    pointer.dragged = last_.down && (last_.dragged || distance(pointer.at, pointer.from) > drag_threshold_dp * dp_px);
    last_ = pointer;
    if (pointer.pressed) workspace_->document.commit();
    trim_selection(*workspace_);
    if (!attempt(*workspace_, [&] { tool_->point(context(), pointer); })) press("Escape");
    if (pointer.released) workspace_->document.commit();
}

bool Toolbox::press(std::string_view key) {
    if (!last_.down) {
        bool used = true;
        trim_selection(*workspace_);
        attempt(*workspace_, [&] { used = tool_->press(context(), key); });
        return used;
    }
    if (key != "Escape") return false;
    workspace_->document.drop_preview();
    trim_selection(*workspace_);
    tool_ = make_tool(kind_);
    last_.down = last_.dragged = false;
    cancelled_ = true;
    return true;
}

Vec2 snapped(const ToolContext& context, Vec2 point, bool ctrl) {
    const Workspace& workspace = context.workspace;
    Snap snap = context.settings.snap;
    if (ctrl) snap = snap != Snap::none ? Snap::none : workspace.roads ? Snap::road : Snap::grid;
    if (snap == Snap::grid) return tidy(on_grid(workspace.level(), point));
    const auto road = snap == Snap::road && workspace.roads ? snap_to_road(*workspace.roads, point) : std::nullopt;
    return road ? tidy(road->at) : point;
}

}  // namespace trackwright
