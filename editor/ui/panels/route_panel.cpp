#include "editor/overlay/marks.h"
#include "editor/routes/route_commands.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"
#include "runtime/level/level_fields.h"

namespace trackwright {
namespace {

void draw_route_list(Editor& editor) {
    section("Routes");
    const std::vector<Route>& routes = editor.level().routes;
    if (routes.empty()) paragraph("A route is the way that enemies walk. Trace one from the picture, or draw it.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, dp(6, 2));
    for (std::size_t i = 0; i < routes.size(); ++i) {
        const char* origin = routes[i].edited ? "by hand" : routes[i].guides.empty() ? "traced" : "guided";
        ImGui::PushID(static_cast<int>(i));
        if (list_item(routes[i].name, i == editor.selection.route, icon::circle, origin, route_colour(i)))
            select_route(editor, i);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({});
    action_pair(editor, "Trace another route", routes.empty() ? "Trace one" : "Trace another", "Pen", "Draw one");
}

void draw_route(Editor& editor, const Route& route) {
    section("This route");
    std::string name = route.name;
    row("Name", {.help = "What waves call it. They follow when it changes."});
    if (text_field("name", name).changed) {
        later(editor, [name, index = editor.selection.route](Editor& in) {
            in.document.edit("Rename route", [&](Level& level) { rename_route(level, index, name); });
        });
    }
    action_pair(editor, "Reverse the route", "Reverse", "Add off-screen lead-ins", "Lead-ins");
    action_pair(editor, "Duplicate the route", "Duplicate", "Delete the route", "Delete");
}

void draw_nodes(Editor& editor) {
    const NodeSet& nodes = editor.selection.nodes;
    section(nodes.empty() ? "Nodes" : counted(std::ssize(nodes), "node") + " selected");
    if (nodes.empty()) {
        paragraph("Select nodes with the Nodes tool (N) to place them exactly, or snap the whole route.");
    } else {
        Node node = node_at(editor.level(), *nodes.begin());
        const Vec2 before = node.at;
        const Record record = record_of(node);
        row("Position", field_info(record, "at"));
        apply(editor.document, point_field("at", node.at, field_info(record, "at")), "Move nodes",
              [&](Level& level) { move_nodes(level, nodes, node.at - before); });
        row("Road width", field_info(record, "width_px"));
        apply(editor.document, number_field("width", node.width_px, field_info(record, "width_px"), 1, 0.2),
              "Set road width",
              [&](Level& level) { change_nodes(level, nodes, [&](Node& each) { each.width_px = node.width_px; }); });
        constexpr std::array<std::string_view, 3> kinds{"Smooth", "Corner", "Auto"};
        const bool alike =
            std::ranges::all_of(nodes, [&](NodeRef ref) { return node_at(editor.level(), ref).kind == node.kind; });
        std::size_t kind = alike ? static_cast<std::size_t>(node.kind) : kinds.size();
        row("Handles",
            {.help = "Smooth handles stay in line, a corner's move apart, and automatic ones follow the neighbours."});
        if (segmented_field("kind", kind, kinds).changed) set_selection_kind(editor, static_cast<NodeKind>(kind));
        action_pair(editor, "Split at the node", "Split", "Join two ends", "Join");
    }
    action_pair(editor, "Snap to the road", "Snap to road", "Snap to the grid", "Snap to grid");
}

class RoutePanel : public Panel {
    void draw(Editor& editor) override {
        draw_route_list(editor);
        const Route* route = selected_route(editor);
        if (route == nullptr) return;
        if (editor.level().art.path.empty()) action_button(editor, "Paint art from the routes…", {}, -1);
        draw_route(editor, *route);
        draw_nodes(editor);
    }

    bool reveal(Editor& editor, std::string_view place) override {
        constexpr std::string_view item = "routes[";
        if (place.starts_with(item))
            select_route(editor, std::strtoul(std::string(place.substr(item.size())).c_str(), nullptr, 10));
        trim_selection(editor);
        return place.starts_with("routes");
    }
};

}  // namespace

std::unique_ptr<Panel> make_route_panel() { return std::make_unique<RoutePanel>(); }

}  // namespace trackwright
