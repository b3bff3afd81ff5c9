#include "editor/routes/route_commands.h"
#include "editor/ui/canvas/tool_bars.h"
#include "editor/ui/dialogs/history.h"
#include "editor/ui/dialogs/level_dialogs.h"
#include "editor/ui/formats/format_dialogs.h"
#include "editor/ui/lab/runs.h"
#include "editor/ui/play/playing.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/file_flow.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/icons.h"

namespace trackwright {
namespace {

using Actions = std::vector<Action>;

constexpr bool group = true;

bool always(const Editor& /*editor*/) { return true; }

bool has_route(const Editor& editor) {
    return selected_route(editor) != nullptr && selected_route(editor)->nodes.size() >= 2;
}
bool has_nodes(const Editor& editor) { return !editor.selection.nodes.empty(); }
bool has_art(const Editor& editor) { return editor.art != nullptr; }

// The step may be out of sight, in another panel or off the edge of the canvas.
void undo(Editor& editor) {
    show_message(editor, "Undone: " + editor.document.undo_name());
    editor.document.undo();
}

void redo(Editor& editor) {
    show_message(editor, "Redone: " + editor.document.redo_name());
    editor.document.redo();
}

void trace_another_route(Editor& editor) {
    choose_tool(editor, ToolKind::guides);
    editor.shell->toolbox->settings.new_route = true;
}

void trace_again(Editor& editor) {
    editor.shell->art_watcher.repainted = false;
    editor.shell->toolbox->tracing.request();
}

void clear_road_strokes(Editor& editor) {
    editor.document.edit("Clear road strokes", [](Level& level) { level.tracing.strokes.clear(); });
    editor.shell->toolbox->tracing.request_for_last_edit(editor);
}

void reverse_every_route(Editor& editor) {
    editor.selection.nodes.clear();
    editor.document.edit("Reverse every route", [](Level& level) {
        for (Route& route : level.routes) reverse_route(route);
    });
}

void select_all(Editor& editor) {
    choose_tool(editor, ToolKind::nodes);
    select_all_nodes(editor);
}

EditorTask set_kind(NodeKind kind) {
    return [kind](Editor& editor) { set_selection_kind(editor, kind); };
}

void zoom_by(Editor& editor, double factor) {
    editor.view.zoom_about(editor.view.corner + editor.view.size / 2, factor);
}

Action layer_switch(std::string_view name, std::string_view keys, const char* glyph, bool Canvas::* shown,
                    bool starts_group) {
    return {"View",
            name,
            keys,
            glyph,
            [shown](Editor& editor) { editor.shell->canvas.*shown ^= true; },
            {},
            [shown](const Editor& editor) { return editor.shell->canvas.*shown; },
            starts_group};
}

Action dock_switch(std::string_view name, std::string_view keys, const char* glyph, bool Layout::* open) {
    return {"View",
            name,
            keys,
            glyph,
            [open](Editor& editor) { editor.shell->layout.*open ^= true; },
            {},
            [open](const Editor& editor) { return editor.shell->layout.*open; }};
}

Actions file_actions() {
    return {
        {"File", "New blank level…", "Ctrl+N", icon::file, open_blank_level_dialog, always},
        {"File", "Open…", "Ctrl+O", icon::folder_open, choose_and_open, always},
        {"File", "Save", "Ctrl+S", icon::save, [](Editor& editor) { save_document(editor); }, {}, {}, group},
        {"File", "Save as…", "Ctrl+Shift+S", "", [](Editor& editor) { save_document_as(editor); }},
        {"File", "Choose the picture…", "", icon::picture, choose_art, {}, {}, group},
        {"File", "Paint art from the routes…", "", icon::brush, open_paint_dialog},
        {"File", "Import routes…", "Ctrl+I", icon::download, open_import_dialog, always, {}, group},
        {"File", "Export…", "Ctrl+E", icon::upload, open_export_dialog},
        {"File", "Close the level", "Ctrl+W", "", close_level, {}, {}, group},
        {"File", "Quit", "Ctrl+Q", "", quit_editor, always},
    };
}

Actions edit_actions() {
    return {
        {"Edit", "Undo", "Ctrl+Z", icon::undo, undo,
         [](const Editor& editor) { return !editor.document.undo_name().empty(); }},
        {"Edit", "Redo", "Ctrl+Shift+Z Ctrl+Y", icon::redo, redo,
         [](const Editor& editor) { return !editor.document.redo_name().empty(); }},
        {"Edit", "History…", "Ctrl+H", icon::clock, open_history},
        {"Edit", "Select the route's nodes", "Ctrl+A", "", select_all, has_route, {}, group},
        {"Edit", "Delete the nodes", "Delete Backspace", icon::trash, delete_selected_nodes, has_nodes},
        {"Edit", "Make corners", "C", "", set_kind(NodeKind::corner), has_nodes, {}, group},
        {"Edit", "Make smooth", "S", "", set_kind(NodeKind::smooth), has_nodes},
        {"Edit", "Make handles automatic", "A", "", set_kind(NodeKind::automatic), has_nodes},
    };
}

Actions route_actions() {
    return {
        {"Route", "Trace again", "Ctrl+T", icon::magic, trace_again, has_art},
        {"Route", "Trace another route", "Shift+G", icon::marker, trace_another_route, has_art},
        {"Route", "Clear the road brush's strokes", "", icon::eraser, clear_road_strokes,
         [](const Editor& editor) { return !editor.level().tracing.strokes.empty(); }},
        {"Route", "Reverse the route", "Ctrl+R", icon::exchange, reverse_selected_route, has_route, {}, group},
        {"Route", "Reverse every route", "Ctrl+Shift+R", icon::exchange, reverse_every_route,
         [](const Editor& editor) { return editor.level().routes.size() > 1; }},
        {"Route", "Add off-screen lead-ins", "", icon::arrow_right, lead_selected_route_in, has_route},
        {"Route", "Snap to the road", "Shift+R", icon::magnet, snap_selection_to_road,
         [](const Editor& editor) { return has_route(editor) && editor.roads; }},
        {"Route", "Snap to the grid", "", icon::grid, snap_selection_to_grid, has_route},
        {"Route", "Split at the node", "X", icon::cut, split_at_selection, has_route, {}, group},
        {"Route", "Join two ends", "J", icon::link, join_selection, has_route},
        {"Route", "Duplicate the route", "", icon::copy, duplicate_selected_route, has_route, {}, group},
        {"Route", "Delete the route", "", icon::trash, delete_selected_route,
         [](const Editor& editor) { return selected_route(editor) != nullptr; }},
    };
}

Actions tool_actions() {
    Actions actions;
    for (const ToolEntry& tool : tool_entries) {
        actions.push_back(
            {"Tools",
             tool.name,
             tool.key,
             tool.icon,
             [&tool](Editor& editor) { choose_tool(editor, tool.kind); },
             {},
             [&tool](const Editor& editor) { return editor.has_level && editor.shell->toolbox->kind() == tool.kind; }});
    }
    return actions;
}

Actions tab_actions() {
    Actions actions;
    for (const PanelEntry& panel : all_panels()) {
        actions.push_back({"View",
                           panel.title,
                           "",
                           panel.icon,
                           [&panel](Editor& editor) { show_panel(editor, panel.title); },
                           {},
                           {},
                           actions.empty()});
    }
    return actions;
}

Actions help_actions() {
    return {
        {"Help", "Find an action…", "Ctrl+Shift+P Ctrl+P Ctrl+K", icon::search, open_palette, always},
        {"Help", "Shortcuts", "F1", icon::keyboard, open_shortcut_sheet, always},
    };
}

Actions play_actions() {
    return {
        {"Play", "Play or stop", "F5", icon::play, toggle_playtest},
    };
}

Actions view_actions() {
    return {
        {"View", "Fit the map", "Ctrl+0 Home", icon::expand, [](Editor& editor) { editor.view.fitted = true; }},
        {"View", "Actual size", "Ctrl+1", "", [](Editor& editor) { zoom_by(editor, 1 / editor.view.zoom); }},
        {"View", "Zoom in", "Ctrl+= = Shift+=", icon::zoom_in, [](Editor& editor) { zoom_by(editor, 1.4); }},
        {"View", "Zoom out", "Ctrl+- -", icon::zoom_out, [](Editor& editor) { zoom_by(editor, 1 / 1.4); }},
        layer_switch("Show the cells", "Shift+C", icon::grid, &Canvas::shows_cells, group),
        layer_switch("Show the routes", "Shift+H", icon::eye, &Canvas::shows_routes, false),
        dock_switch("Show the sidebar", "Ctrl+B", icon::list, &Layout::sidebar_open),
        dock_switch("Show the drawer", "Ctrl+J", "", &Layout::drawer_open),
    };
}

}  // namespace

const std::vector<Action>& all_actions() {
    static const Actions actions = [] {
        Actions all;
        for (const Actions& part : {file_actions(), edit_actions(), route_actions(), tool_actions(), play_actions(),
                                    timeline_actions(), view_actions(), tab_actions(), help_actions()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return actions;
}

}  // namespace trackwright
