#include "editor/ui/canvas/canvas.h"

#include "editor/ui/canvas/messages.h"
#include "editor/ui/canvas/painter.h"
#include "editor/ui/lab/transport.h"
#include "editor/ui/play/playing.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

bool uses_tools(const Editor& editor) { return !editor.playtest || editor.shell->canvas.edits_in_play; }

void place_view(Editor& editor) {
    View& view = editor.view;
    const Vec2 corner = vec(ImGui::GetWindowPos());
    view.origin += corner - view.corner;
    view.corner = corner;
    view.size = vec(ImGui::GetWindowSize());
    view.density = display_density();
    if (!view.fitted || editor.shell->canvas.holding) return;
    view.fit({}, editor.level().art.size());
    if (!editor.playtest) return;
    const Camera camera = fitted_camera(editor.level().art.size(), window_viewport());
    view.origin = camera.origin;
    view.zoom = camera.zoom;
}

/// Pans and zooms, and returns what is left for a tool or the game.
Pointer read_pointer(Editor& editor) {
    Canvas& canvas = editor.shell->canvas;
    View& view = editor.view;
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::InvisibleButton(
        "map", im({std::max(view.size.x, 1.0), std::max(view.size.y, 1.0)}),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();
    const bool active = ImGui::IsItemActive();
    const bool grabs = space_is_down() && !editor.playtest;
    const bool right_clicked = hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !canvas.panning;
    canvas.holding = (canvas.holding || (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !grabs)) &&
                     ImGui::IsMouseDown(ImGuiMouseButton_Left);
    canvas.panning = active && !canvas.holding &&
                     (canvas.panning || !ImGui::IsMouseDown(ImGuiMouseButton_Right) ||
                      ImGui::IsMouseDragging(ImGuiMouseButton_Right));
    if (canvas.panning && vec(io.MouseDelta) != Vec2{}) view.pan(vec(io.MouseDelta));
    if (canvas.panning || (hovered && grabs)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    if (hovered && io.MouseWheel != 0) view.zoom_about(vec(io.MousePos), std::pow(1.18, io.MouseWheel));
    if (hovered && io.MouseWheelH != 0) view.pan({io.MouseWheelH * dp(30), 0});
    if (ImGui::IsMousePosValid()) canvas.pointer_at = view.to_map(vec(io.MousePos));
    return {.at = canvas.pointer_at,
            .inside = (hovered && !canvas.panning && !grabs) || canvas.holding,
            .down = canvas.holding,
            .double_clicked = canvas.holding && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left),
            .right_clicked = right_clicked,
            .shift = io.KeyShift,
            .ctrl = io.KeyCtrl,
            .alt = io.KeyAlt};
}

void work_tool(Toolbox& toolbox, const Pointer& pointer) {
    const std::string key = pressed_key();
    if (!key.empty() && toolbox.press(key)) take_key(key);
    toolbox.point(pointer);
}

void draw_node_menu(Editor& editor, const Pointer& pointer) {
    using Names = std::vector<std::string_view>;
    static const Names for_nodes{"Delete the nodes", "Make corners",     "Make smooth",       "Make handles automatic",
                                 "Snap to the road", "Snap to the grid", "Split at the node", "Join two ends"};
    static const Names for_route{"Select the route's nodes", "Reverse the route", "Add off-screen lead-ins",
                                 "Snap to the road",         "Snap to the grid",  "Duplicate the route",
                                 "Delete the route"};
    if (pointer.right_clicked && editor.shell->toolbox->kind() == ToolKind::nodes) ImGui::OpenPopup("nodes");
    const Names& names = editor.selection.nodes.empty() ? for_route : for_nodes;
    action_menu(editor, "nodes", [&](const Action& action) { return std::ranges::count(names, action.name) > 0; });
}

void draw_art(Editor& editor, ImDrawList& list, const LevelShapes& shapes) {
    Canvas& canvas = editor.shell->canvas;
    if (canvas.uploaded != editor.art) canvas.art = editor.art ? Texture(*editor.art) : Texture();
    canvas.uploaded = editor.art;
    const Texture& shown = canvas.stage && !editor.playtest ? canvas.stage : canvas.art;
    if (shown) {
        list.AddImage(shown.id(), im(editor.view.origin), im(editor.view.to_screen(editor.level().art.size())));
    } else if (!editor.playtest && !editor.shell->art_watcher.busy()) {
        canvas.commands.clear();
        draw_plain_map({canvas.commands, editor.view}, editor.level(), shapes);
        paint_commands(list, canvas.commands);
    }
}

void draw_overlay(Editor& editor, const Marks& marks, const LevelShapes& shapes) {
    Shell& shell = *editor.shell;
    const ToolKind tool = shell.toolbox->kind();
    const bool on_ground = tool == ToolKind::ground_brush || tool == ToolKind::pads || tool == ToolKind::tiles;
    if (on_ground || (shell.canvas.shows_cells && !shell.canvas.stage)) {
        draw_ground(marks, editor.level(), shapes, on_ground || shell.layout.sidebar_tab == "Ground");
    }
    if (tool == ToolKind::road_brush) draw_road_strokes(marks, editor.level());
    if (shell.canvas.shows_routes) {
        draw_routes(marks, shapes, editor.selection.route, tool != ToolKind::nodes && tool != ToolKind::pen);
        draw_findings(marks, shell.toolbox->tracing);
    }
    shell.toolbox->draw(marks.list);
}

void draw_beacon(std::optional<Beacon>& beacon, const Marks& marks) {
    constexpr double pulse_s = 0.6;
    if (beacon && beacon->shown_s > 2 * pulse_s) beacon.reset();
    if (!beacon) return;
    const double closing = 1 - std::fmod(beacon->shown_s / pulse_s, 1);
    marks.cased_ring(beacon->at, dp(10 + 60 * closing * closing) / marks.view.zoom, colour::white);
    beacon->shown_s += std::min(ImGui::GetIO().DeltaTime, 0.05F);
    redraw_in();
}

void draw_map_area(Editor& editor) {
    Canvas& canvas = editor.shell->canvas;
    place_view(editor);
    const Pointer pointer = read_pointer(editor);
    if (uses_tools(editor)) work_tool(*editor.shell->toolbox, pointer);
    trim_selection(editor);
    if (uses_tools(editor)) draw_node_menu(editor, pointer);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const LevelShapes& shapes = shown_shapes(editor);
    const auto draw_over_map = [&] {
        for (const std::unique_ptr<Panel>& panel : editor.shell->panels) panel->draw_on_map(editor, list);
        canvas.commands.clear();
        const Marks marks{canvas.commands, editor.view};
        if (uses_tools(editor)) draw_overlay(editor, marks, shapes);
        draw_beacon(canvas.beacon, marks);
        paint_commands(list, canvas.commands);
    };
    draw_art(editor, list, shapes);
    editor.playtest ? draw_playtest(editor, !uses_tools(editor), pointer, draw_over_map) : draw_over_map();

    const Box area = editor.playtest ? map_area(window_viewport()) : Box{editor.view.corner, editor.view.size};
    draw_offers(editor, {area.centre().x, area.at.y + dp(12)}, area.size.x);
    draw_messages(editor, {area.centre().x, area.end().y - dp(10)}, area.size.x);
}

void draw_hint(Editor& editor, Box strip) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 at = editor.shell->canvas.pointer_at;
    const bool on_map = Box{{}, editor.level().art.size()}.holds(at);
    const std::string place = on_map ? number_text(at.x, 0) + ", " + number_text(at.y, 0) : "";
    const double middle = strip.centre().y - dp(1);
    const std::string hint = elided(editor.shell->toolbox->hint(), static_cast<float>(strip.size.x) - dp(100));
    draw_text(list, {strip.at.x + dp(14), middle}, hint, colour::muted, Font::body, {0, 0.5});
    draw_text(list, {strip.end().x - dp(12), middle}, place, colour::faint, Font::small, {1, 0.5});
}

}  // namespace

const LevelShapes& shown_shapes(Editor& editor) {
    return editor.shell->canvas.shapes.get(editor.document.revision(), [&] { return level_shapes(editor.level()); });
}

void draw_canvas(Editor& editor) {
    const Box whole{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())};
    const double strip = dp(48);
    const double options = uses_tools(editor) ? dp(40) : 0;
    const double hint = uses_tools(editor) ? dp(28) : 0;
    const Vec2 transport{whole.size.x - strip, editor.playtest ? dp(transport_height) : 0};
    const Box right{whole.at + Vec2{strip, 0}, whole.size - Vec2{strip, transport.y}};
    if (editor.playtest) region("transport", {whole.end() - transport, transport}, [&] { draw_transport(editor); });
    ImGui::GetWindowDrawList()->AddRectFilled(im(right.at + Vec2{0, options}), im(right.end()), colour::backdrop);
    region("tools", {whole.at, {strip, whole.size.y}}, [&] { draw_tool_strip(editor); });
    if (options > 0) region("options", {right.at, {right.size.x, options}}, [&] { draw_tool_options(editor); });
    region("map", {right.at + Vec2{0, options}, right.size - Vec2{0, options + hint}}, [&] { draw_map_area(editor); });
    if (hint > 0) draw_hint(editor, {{right.at.x, right.end().y - hint}, {right.size.x, hint}});
}

}  // namespace trackwright
