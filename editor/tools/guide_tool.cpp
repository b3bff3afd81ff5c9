#include "editor/overlay/marks.h"
#include "editor/routes/picking.h"
#include "editor/routes/route_commands.h"
#include "editor/tools/tool.h"
#include "editor/tracing/guides.h"
#include "editor/tracing/trace_session.h"

namespace trackwright {
namespace {

/// The pins are larger than a node.
constexpr double pin_reach = 1.3;

bool starts_route(const ToolContext& context) {
    const Route* route = selected_route(context.workspace);
    return context.settings.new_route || route == nullptr || route->nodes.empty();
}

/// No further from the picture than the tracer can sensibly lead.
Vec2 near_map(const Level& level, Vec2 point) {
    const Vec2 size = level.art.size();
    return {std::clamp(point.x, -size.x / 2, size.x * 1.5), std::clamp(point.y, -size.y / 2, size.y * 1.5)};
}

class GuideTool : public Tool {
    void point(const ToolContext& context, const Pointer& pointer) override {
        if (pointer.pressed || pointer.right_clicked) {
            grabbed_.reset();
            if (is_ready(context)) starts_route(context) ? place_end(context, pointer) : grab(context, pointer);
        }
        if (!grabbed_ || !context.workspace.roads) return;
        if (pointer.dragged && pointer.moved) {
            guides_[*grabbed_] = near_map(context.workspace.level(), tidy(pointer.at + grip_));
            show(context);
        }
        if (pointer.released) settle(context);
    }

    bool press(const ToolContext& context, std::string_view key) override {
        if (key != "Escape" || (!spawn_ && !context.settings.new_route)) return false;
        spawn_.reset();
        context.settings.new_route = false;
        return true;
    }

    void draw(DrawList& list, const ToolContext& context, const Pointer& pointer) const override {
        const Workspace& workspace = context.workspace;
        const Marks marks{list, workspace.view};
        if (starts_route(context)) {
            if (spawn_) marks.spawn(*spawn_);
            if (pointer.inside) spawn_ ? marks.exit(pointer.at) : marks.spawn(pointer.at);
            return;
        }
        const Route& route = *selected_route(workspace);
        if (route.edited) return;
        const std::vector<Vec2> guides = shown_guides(route);
        const auto hovered = pointer.down ? grabbed_ : pick_point(guides, pointer.at, pointer.reach_px * pin_reach);
        if (hovered && *hovered < guides.size() && pointer.inside) marks.halo(guides[*hovered]);
        for (std::size_t i = 1; i + 1 < guides.size(); ++i) marks.pin(guides[i], colour::white, std::to_string(i));
        marks.spawn(guides.front());
        marks.exit(guides.back());
    }

    std::string_view hint(const ToolContext& context) const override {
        if (context.workspace.level().art.path.empty())
            return "Guides need a picture to trace. Draw a route with the pen (D).";
        if (context.tracing.requested()) return "Looking for the road…";
        if (starts_route(context)) return spawn_ ? "Now click where enemies leave." : "Click where enemies enter.";
        if (selected_route(context.workspace)->edited) return "This route has hand edits, so guides leave it alone.";
        return "Drag the spawn or the exit. Click the road to make the route pass there. Right-click a guide to remove "
               "it.";
    }

    static bool is_ready(const ToolContext& context) {
        Workspace& workspace = context.workspace;
        if (workspace.roads) return true;
        if (workspace.art && !context.tracing.busy()) context.tracing.look_again();
        show_message(workspace, workspace.art ? "One moment: the tracer is still looking at the picture."
                                              : "There is no picture to trace. Draw a route with the pen (D).");
        return false;
    }

    void place_end(const ToolContext& context, const Pointer& pointer) {
        Workspace& workspace = context.workspace;
        const Vec2 at = near_map(workspace.level(), pointer.at);
        if (!spawn_ || pointer.right_clicked) {
            spawn_ = pointer.right_clicked ? std::nullopt : std::optional(at);
            return;
        }
        if (distance(*spawn_, at) < pointer.reach_px) return;
        Route route;
        follow_guides(*workspace.roads, route, {*spawn_, at});
        workspace.document.edit("Trace a route", [&](Level& level) { add_route(level, route); });
        select_route(workspace, workspace.level().routes.size() - 1);
        press(context, "Escape");
    }

    void grab(const ToolContext& context, const Pointer& pointer) {
        Workspace& workspace = context.workspace;
        const Route& route = *selected_route(workspace);
        const std::vector<Vec2> shown = shown_guides(route);
        const auto picked = pick_point(shown, pointer.at, pointer.reach_px * pin_reach);
        const auto curve = pick_curve(workspace, pointer.at, pointer.reach_px);
        if (!picked && curve && curve->route != workspace.selection.route) {
            select_route(workspace, curve->route);
            return;
        }
        context.settings.edits_in_way = route.edited;
        const bool in_lanes = workspace.level().tracing.lanes > 0;
        if (route.edited || (!picked && (in_lanes || pointer.right_clicked))) return;

        guides_ = in_lanes ? shown : working_guides(*workspace.roads, route);
        const bool is_exit = picked == shown.size() - 1;
        const std::size_t index = is_exit  ? guides_.size() - 1
                                  : picked ? *picked
                                           : place_among_guides(route, guides_, pointer.at);
        const auto place = guides_.begin() + static_cast<std::ptrdiff_t>(index);
        if (pointer.right_clicked) {
            if (index == 0 || is_exit) return;
            step_ = "Remove guide";
            guides_.erase(place);
            show(context);
            settle(context);
            return;
        }
        grabbed_ = index;
        grip_ = picked ? shown[*picked] - pointer.at : Vec2{};
        step_ = picked ? "Move guide" : "Add guide";
        if (picked) return;
        guides_.insert(place, near_map(workspace.level(), pointer.at));
        show(context);
    }

    void show(const ToolContext& context) const {
        Workspace& workspace = context.workspace;
        workspace.document.preview(step_, [&](Level& level) {
            Route& route = level.routes[workspace.selection.route];
            route.guides = guides_;
            // Measuring a track is too slow to follow the mouse.
            if (level.tracing.lanes == 0) follow_guides(*workspace.roads, route, guides_);
        });
    }

    void settle(const ToolContext& context) {
        grabbed_.reset();
        Workspace& workspace = context.workspace;
        if (!workspace.document.previewing()) return;
        workspace.document.commit();
        if (workspace.level().tracing.lanes > 0) context.tracing.request_for_last_edit(workspace);
    }

    std::optional<Vec2> spawn_;
    std::vector<Vec2> guides_;
    std::optional<std::size_t> grabbed_;
    Vec2 grip_;
    std::string step_;
};

}  // namespace

std::unique_ptr<Tool> make_guide_tool() { return std::make_unique<GuideTool>(); }

}  // namespace trackwright
