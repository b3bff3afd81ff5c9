#include "editor/overlay/marks.h"
#include "editor/routes/picking.h"
#include "editor/routes/route_commands.h"
#include "editor/tools/tool.h"
#include "runtime/geometry/box_tree.h"

namespace trackwright {
namespace {

/// With more selected, their handles would only be clutter.
constexpr std::size_t most_nodes_with_handles = 12;

struct Handle {
    NodeRef node;
    HandleSide side = HandleSide::in;
    Vec2 at;
};

std::vector<Handle> shown_handles(const Workspace& workspace) {
    std::vector<Handle> handles;
    if (workspace.selection.nodes.size() > most_nodes_with_handles) return handles;
    for (const NodeRef ref : workspace.selection.nodes) {
        const Node& node = node_at(workspace.level(), ref);
        const bool is_last = ref.node + 1 == workspace.level().routes[ref.route].nodes.size();
        if (node.in != Vec2{} && ref.node > 0) handles.push_back({ref, HandleSide::in, node.at + node.in});
        if (node.out != Vec2{} && !is_last) handles.push_back({ref, HandleSide::out, node.at + node.out});
    }
    return handles;
}

std::optional<Handle> pick_handle(const Workspace& workspace, const Pointer& pointer) {
    const auto node = pick_node(workspace, pointer.at, pointer.reach_px);
    double least = node ? distance(node_at(workspace.level(), *node).at, pointer.at) : pointer.reach_px;
    std::optional<Handle> found;
    for (const Handle& handle : shown_handles(workspace)) {
        if (distance(handle.at, pointer.at) >= least) continue;
        least = distance(handle.at, pointer.at);
        found = handle;
    }
    return found;
}

/// The menu acts on what is under the pointer, or on the selection when that is part of it or there is nothing.
void select_for_menu(Workspace& workspace, const Pointer& pointer) {
    if (const auto node = pick_node(workspace, pointer.at, pointer.reach_px)) {
        workspace.selection.route = node->route;
        if (!workspace.selection.nodes.contains(*node))
            workspace.selection.nodes = with_shared(workspace.level(), {*node});
    } else if (const auto curve = pick_curve(workspace, pointer.at, pointer.reach_px)) {
        workspace.selection.route = curve->route;
        workspace.selection.nodes.clear();
    }
}

Bounds swept(const Pointer& pointer) {
    Bounds bounds;
    bounds.add(pointer.from);
    bounds.add(pointer.at);
    return bounds;
}

class NodeTool : public Tool {
    void point(const ToolContext& context, const Pointer& pointer) override {
        Workspace& workspace = context.workspace;
        if (pointer.pressed) grab(workspace, pointer);
        if (pointer.right_clicked) select_for_menu(workspace, pointer);
        if (pointer.dragged && pointer.moved) drag(context, pointer);
        if (pointer.released && !pointer.dragged && node_ && !pointer.shift) workspace.selection.nodes = clicked_;
        if (!pointer.down) {
            node_.reset();
            handle_.reset();
            boxing_ = false;
        }
    }

    bool press(const ToolContext& context, std::string_view key) override {
        Workspace& workspace = context.workspace;
        if (workspace.selection.nodes.empty()) return false;
        if (key == "Escape") {
            workspace.selection.nodes.clear();
            return true;
        }
        const double step_px = key.starts_with("Shift+") ? 10 : 1;
        if (step_px > 1) key.remove_prefix(key.find('+') + 1);
        const Vec2 way{(key == "Right") - (key == "Left") + 0.0, (key == "Down") - (key == "Up") + 0.0};
        if (way != Vec2{}) nudge_selection(workspace, way * step_px);
        return way != Vec2{};
    }

    void draw(DrawList& list, const ToolContext& context, const Pointer& pointer) const override {
        const Workspace& workspace = context.workspace;
        const Marks marks{list, workspace.view};
        if (pointer.inside && !pointer.down) draw_hover(marks, workspace, pointer);
        for (const Handle& handle : shown_handles(workspace))
            marks.handle(node_at(workspace.level(), handle.node).at, handle.at);
        marks.nodes(workspace.level().routes, workspace.selection.nodes);
        if (boxing_ && pointer.dragged) marks.marquee(swept(pointer).low, swept(pointer).high);
    }

    std::string_view hint(const ToolContext& context) const override {
        if (context.workspace.level().routes.empty())
            return "There is no route yet. Trace one with guides (G), or draw one (D).";
        if (handle_) return "Alt breaks the handles apart. Escape cancels.";
        if (node_) return "Ctrl switches snapping. Escape cancels.";
        if (context.workspace.selection.nodes.empty())
            return "Drag a node, or a box around several. Double-click the route to insert a node. Right-click for "
                   "more.";
        return "Arrows nudge, Delete removes, Shift adds to the selection. Double-click a node for a corner or a "
               "curve.";
    }

    static void draw_hover(const Marks& marks, const Workspace& workspace, const Pointer& pointer) {
        if (const auto handle = pick_handle(workspace, pointer)) {
            marks.halo(handle->at);
        } else if (const auto node = pick_node(workspace, pointer.at, pointer.reach_px)) {
            marks.halo(node_at(workspace.level(), *node).at);
        } else if (const auto curve = pick_curve(workspace, pointer.at, pointer.reach_px)) {
            marks.insertion(curve->at);
        }
    }

    void grab(Workspace& workspace, const Pointer& pointer) {
        Selection& selection = workspace.selection;
        handle_ = pick_handle(workspace, pointer);
        if (handle_) return;
        node_ = pick_node(workspace, pointer.at, pointer.reach_px);
        if (node_) {
            grab_node(workspace, pointer);
            return;
        }
        const auto curve = pick_curve(workspace, pointer.at, pointer.reach_px);
        if (curve) selection.route = curve->route;
        if (curve && pointer.double_clicked) {
            workspace.document.edit(
                "Insert node", [&](Level& level) { clicked_ = insert_node(level, curve->route, curve->parameter); });
            selection.nodes = clicked_;
            node_ = *clicked_.begin();
            return;
        }
        if (!pointer.shift) selection.nodes.clear();
        clicked_ = selection.nodes;
        boxing_ = true;
    }

    void grab_node(Workspace& workspace, const Pointer& pointer) {
        Selection& selection = workspace.selection;
        selection.route = node_->route;
        clicked_ = pointer.alt ? NodeSet{*node_} : with_shared(workspace.level(), {*node_});
        const bool was_selected = selection.nodes.contains(*node_);
        if (pointer.shift) {
            for (const NodeRef ref : clicked_)
                was_selected ? void(selection.nodes.erase(ref)) : void(selection.nodes.insert(ref));
            if (was_selected) node_.reset();
            return;
        }
        if (!was_selected || pointer.alt || pointer.double_clicked) selection.nodes = clicked_;
        if (!pointer.double_clicked) return;
        const bool is_corner = node_at(workspace.level(), *node_).kind == NodeKind::corner;
        set_selection_kind(workspace, is_corner ? NodeKind::automatic : NodeKind::corner);
    }

    void drag(const ToolContext& context, const Pointer& pointer) {
        Workspace& workspace = context.workspace;
        const Vec2 offset = pointer.at - pointer.from;
        if (handle_) {
            workspace.document.preview("Move handle", [&](Level& level) {
                move_handle(level, handle_->node, handle_->side, handle_->at + offset, pointer.alt);
            });
        } else if (node_) {
            const Vec2 start = node_at(workspace.document.committed(), *node_).at;
            const Vec2 end = snapped(context, start + offset, pointer.ctrl);
            const NodeSet& nodes = workspace.selection.nodes;
            workspace.document.preview(nodes == clicked_ ? "Move node" : "Move nodes",
                                       [&](Level& level) { move_nodes(level, nodes, end - start); });
        } else if (boxing_) {
            select_within(workspace, swept(pointer));
        }
    }

    void select_within(Workspace& workspace, const Bounds& bounds) const {
        const std::vector<Route>& routes = workspace.level().routes;
        workspace.selection.nodes = clicked_;
        for (std::size_t route = 0; route < routes.size(); ++route) {
            for (std::size_t node = 0; node < routes[route].nodes.size(); ++node) {
                if (bounds.reaches(routes[route].nodes[node].at)) workspace.selection.nodes.insert({route, node});
            }
        }
    }

    std::optional<Handle> handle_;
    std::optional<NodeRef> node_;
    bool boxing_ = false;
    NodeSet clicked_;  ///< The grabbed node with those that it shares a place with, or what a box adds to.
};

}  // namespace

std::unique_ptr<Tool> make_node_tool() { return std::make_unique<NodeTool>(); }

}  // namespace trackwright
