#include "editor/routes/route_commands.h"

#include <utility>

#include "tracer/trace.h"

namespace trackwright {
namespace {

NodeSet nodes_of_selected_route(const Workspace& workspace) {
    NodeSet nodes;
    const Route* route = selected_route(workspace);
    for (std::size_t i = 0; route != nullptr && i < route->nodes.size(); ++i)
        nodes.insert({workspace.selection.route, i});
    return nodes;
}

}  // namespace

void select_route(Workspace& workspace, std::size_t route) {
    workspace.selection.route = route;
    workspace.selection.nodes.clear();
}

void select_all_nodes(Workspace& workspace) {
    workspace.selection.nodes = with_shared(workspace.level(), nodes_of_selected_route(workspace));
}

void nudge_selection(Workspace& workspace, Vec2 offset_px) {
    workspace.document.edit("Nudge nodes",
                            [&](Level& level) { move_nodes(level, workspace.selection.nodes, offset_px); });
}

void delete_selected_nodes(Workspace& workspace) {
    const NodeSet nodes = std::exchange(workspace.selection.nodes, {});
    workspace.document.edit("Delete nodes", [&](Level& level) { delete_nodes(level, nodes); });
}

void set_selection_kind(Workspace& workspace, NodeKind kind) {
    workspace.document.edit("Change node kind",
                            [&](Level& level) { set_node_kind(level, workspace.selection.nodes, kind); });
}

void snap_selection_to_road(Workspace& workspace) {
    const Selection& selection = workspace.selection;
    workspace.document.edit("Snap to the road", [&](Level& level) {
        if (selection.nodes.empty()) {
            Route& route = level.routes[selection.route];
            route.nodes = snap_to_road(*workspace.roads, route).nodes;
        }
        change_nodes(level, selection.nodes, [&](Node& node) {
            const std::optional<RoadPoint> road = snap_to_road(*workspace.roads, node.at);
            if (!road) return;
            node.at = road->at;
            node.width_px = tidy(road->width_px);
        });
    });
}

void snap_selection_to_grid(Workspace& workspace) {
    const NodeSet& selected = workspace.selection.nodes;
    const NodeSet nodes =
        selected.empty() ? with_shared(workspace.level(), nodes_of_selected_route(workspace)) : selected;
    workspace.document.edit("Snap to the grid", [&](Level& level) {
        change_nodes(level, nodes, [&](Node& node) { node.at = on_grid(level, node.at); });
    });
}

void split_at_selection(Workspace& workspace) {
    std::vector<NodeRef> own;
    for (const NodeRef ref : workspace.selection.nodes) {
        if (ref.route == workspace.selection.route) own.push_back(ref);
    }
    if (own.size() != 1 || is_end_node(workspace.level(), own.front())) {
        show_message(workspace, "To split a route, select one node between its ends.");
        return;
    }
    workspace.document.edit("Split route", [&](Level& level) { split_route(level, own.front()); });
    workspace.selection.nodes = {own.front()};
}

void join_selection(Workspace& workspace) {
    std::vector<NodeRef> ends(workspace.selection.nodes.begin(), workspace.selection.nodes.end());
    const Level& shown = workspace.level();
    if (ends.size() != 2 || ends[0].route == ends[1].route || !is_end_node(shown, ends[0]) ||
        !is_end_node(shown, ends[1])) {
        show_message(workspace, "To join two routes, select one end node of each.");
        return;
    }
    workspace.document.edit("Join routes",
                            [&](Level& level) { select_route(workspace, join_routes(level, ends[0], ends[1])); });
}

void reverse_selected_route(Workspace& workspace) {
    workspace.selection.nodes.clear();
    workspace.document.edit("Reverse route",
                            [&](Level& level) { reverse_route(level.routes[workspace.selection.route]); });
}

void duplicate_selected_route(Workspace& workspace) {
    workspace.document.edit("Duplicate route", [&](Level& level) { add_route(level, *selected_route(workspace)); });
    select_route(workspace, workspace.level().routes.size() - 1);
}

void delete_selected_route(Workspace& workspace) {
    workspace.selection.nodes.clear();
    workspace.document.edit("Delete route", [&](Level& level) { delete_route(level, workspace.selection.route); });
    trim_selection(workspace);
}

void lead_selected_route_in(Workspace& workspace) {
    workspace.selection.nodes.clear();
    workspace.document.edit("Add lead-ins", [&](Level& level) {
        if (add_lead_ins(level, workspace.selection.route)) return;
        show_message(workspace, "Neither end needs a lead-in: each is off the map already, or far from its edge.");
    });
}

}  // namespace trackwright
