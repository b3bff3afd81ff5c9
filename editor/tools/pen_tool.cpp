#include <utility>

#include "editor/overlay/marks.h"
#include "editor/routes/picking.h"
#include "editor/routes/route_commands.h"
#include "editor/tools/tool.h"
#include "tracer/trace.h"

namespace trackwright {
namespace {

/// A copy that keeps its shape whatever it is joined to.
std::vector<Node> fixed_copy(std::span<const Node> nodes) {
    std::vector<Node> copy(nodes.begin(), nodes.end());
    for (Node& node : copy) {
        if (node.kind == NodeKind::automatic) node.kind = NodeKind::smooth;
    }
    return copy;
}

class PenTool : public Tool {
    void point(const ToolContext& context, const Pointer& pointer) override {
        if (pointer.right_clicked || (pointer.double_clicked && !nodes_.empty())) {
            finish(context);
        } else if (pointer.pressed) {
            click(context, pointer);
        } else if (pointer.down && pointer.dragged && nodes_.size() > borrowed_) {
            Node& last = nodes_.back();
            last.kind = NodeKind::smooth;
            last.out = pointer.at - last.at;
            last.in = -last.out;
        }
    }

    bool press(const ToolContext& context, std::string_view key) override {
        if (nodes_.empty()) return false;
        const bool drops_point = key == "Backspace" || key == "Delete" || key == "Ctrl+Z";
        if (key == "Enter") finish(context);
        if (key == "Escape" || (drops_point && nodes_.size() == borrowed_)) *this = {};
        if (drops_point && !nodes_.empty()) nodes_.pop_back();
        return drops_point || key == "Enter" || key == "Escape";
    }

    void finish(const ToolContext& context) override {
        const PenTool drawn = std::exchange(*this, {});
        if (drawn.nodes_.size() < 2 || drawn.nodes_.size() == drawn.borrowed_) return;
        Workspace& workspace = context.workspace;
        const bool extends = drawn.extended_ && drawn.extended_->route < workspace.level().routes.size();
        workspace.document.edit(extends ? "Extend route" : "Draw route", [&](Level& level) {
            fix_shared_nodes(level, drawn.nodes_);
            if (!extends) {
                add_route(level, {.nodes = drawn.nodes_, .edited = true});
                return;
            }
            level.routes[drawn.extended_->route].nodes =
                drawn.extended_->node == 0 ? reversed(drawn.nodes_) : drawn.nodes_;
            change_nodes(level, {{drawn.extended_->route, 0}}, [](Node&) {});
        });
        select_route(workspace, extends ? drawn.extended_->route : workspace.level().routes.size() - 1);
    }

    void draw(DrawList& list, const ToolContext& context, const Pointer& pointer) const override {
        const Workspace& workspace = context.workspace;
        const Marks marks{list, workspace.view};
        marks.nodes(workspace.level().routes, {});
        std::vector<Node> nodes = nodes_;
        if (pointer.inside && !pointer.down) {
            const auto met = pick_node(workspace, pointer.at, pointer.reach_px);
            nodes.push_back(new_node(context, pointer));
            if (met) nodes.back().at = node_at(workspace.level(), *met).at;
            if (met) marks.halo(nodes.back().at);
        }
        if (nodes.empty()) return;
        update_automatic_handles(nodes);
        marks.cased_line(flatten(nodes, 0.2).points, colour::white);
        marks.nodes(std::vector{Route{.nodes = nodes}}, {{0, nodes.size() - 1}});
        if (pointer.down && pointer.dragged) marks.handle(nodes.back().at, nodes.back().at + nodes.back().out);
    }

    std::string_view hint(const ToolContext& context) const override {
        if (!nodes_.empty())
            return "Click to add points; Shift for a corner. Enter ends, Backspace drops the last point, Escape "
                   "cancels.";
        if (context.workspace.level().routes.empty()) return "Click where enemies enter, and then along their way.";
        return "Click to start a route. Start on a route's end to extend it, or on another node to branch from it.";
    }

    Node new_node(const ToolContext& context, const Pointer& pointer) const {
        const Workspace& workspace = context.workspace;
        const Vec2 at = snapped(context, pointer.at, pointer.ctrl);
        const auto road = workspace.roads ? snap_to_road(*workspace.roads, at) : std::nullopt;
        const double usual_px = nodes_.empty() ? workspace.level().ground.grid.cell_px * 0.9 : nodes_.back().width_px;
        const bool corner = context.settings.straight != pointer.shift;
        return {.at = at,
                .width_px = tidy(road ? road->width_px : usual_px),
                .kind = corner ? NodeKind::corner : NodeKind::automatic};
    }

    void click(const ToolContext& context, const Pointer& pointer) {
        const Level& level = context.workspace.level();
        const auto met = pick_node(context.workspace, pointer.at, pointer.reach_px);
        if (!met || (extended_ && met->route == extended_->route)) {
            const Node node = new_node(context, pointer);
            if (nodes_.empty() || nodes_.back().at != node.at) nodes_.push_back(node);
            return;
        }
        const std::span<const Node> theirs = level.routes[met->route].nodes;
        if (!nodes_.empty()) {
            for (const Node& node : fixed_copy(theirs.subspan(met->node))) nodes_.push_back(node);
            finish(context);
            return;
        }
        if (is_end_node(level, *met)) extended_ = met;
        nodes_ = !extended_      ? fixed_copy(theirs.first(met->node + 1))
                 : met->node > 0 ? std::vector(theirs.begin(), theirs.end())
                                 : reversed(theirs);
        borrowed_ = nodes_.size();
    }

    /// A trunk stays one shape only while neither of its routes works out handles of its own.
    static void fix_shared_nodes(Level& level, const std::vector<Node>& drawn) {
        std::set<std::pair<double, double>> fixed;
        for (const Node& node : drawn) {
            if (node.kind == NodeKind::smooth) fixed.emplace(node.at.x, node.at.y);
        }
        for (Route& route : level.routes) {
            for (Node& node : route.nodes) {
                if (node.kind == NodeKind::automatic && fixed.contains({node.at.x, node.at.y}))
                    node.kind = NodeKind::smooth;
            }
        }
    }

    std::vector<Node> nodes_;
    std::size_t borrowed_ = 0;  ///< How many of the first nodes came from another route.
    std::optional<NodeRef> extended_;
};

}  // namespace

std::unique_ptr<Tool> make_pen_tool() { return std::make_unique<PenTool>(); }

}  // namespace trackwright
