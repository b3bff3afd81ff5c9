#include "editor/ui/canvas/tool_bars.h"

#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

bool tool_button(const char* glyph, std::string_view tip, std::string_view key, bool chosen) {
    ImGui::SetCursorPosX(dp(6));
    const bool clicked = hit_area(tip, dp(36, 34));
    highlight_item(chosen, 8);
    const ImU32 ink = chosen ? colour::accent : ImGui::IsItemHovered() ? colour::text : colour::muted;
    draw_text(*ImGui::GetWindowDrawList(), item_point(0.5, 0.5), glyph, ink, Font::heading, {0.5, 0.5});
    tooltip(tip, key);
    return clicked;
}

/// After a caption, as wide as its names need.
std::size_t option(const char* caption, std::size_t index, std::initializer_list<std::string_view> names) {
    ImGui::SameLine(0, dp(18));
    label(caption, colour::muted);
    ImGui::SameLine(0, dp(8));
    float width = 0;
    for (const std::string_view name : names) width += button_width(name);
    ImGui::SetNextItemWidth(width);
    segmented_field(caption, index, {names.begin(), names.size()});
    return index;
}

void brush_size(ToolSettings& settings) {
    ImGui::SameLine(0, dp(18));
    label("Size", colour::muted);
    ImGui::SameLine(0, dp(8));
    ImGui::SetNextItemWidth(dp(72));
    number_field("size", settings.brush_px, {.help = "Across the brush.", .unit = "px", .min = 1, .max = max_brush_px},
                 0, 0.5);
}

void draw_settings(ToolKind kind, ToolSettings& settings) {
    if (kind == ToolKind::nodes || kind == ToolKind::pen) {
        settings.snap =
            static_cast<Snap>(option("Snap", static_cast<std::size_t>(settings.snap), {"Off", "Road", "Grid"}));
    }
    if (kind == ToolKind::pen) settings.straight = option("Draw", settings.straight, {"Curves", "Corners"}) == 1;
    if (kind == ToolKind::road_brush)
        settings.marks_road = option("Paint", !settings.marks_road, {"Road", "Not road"}) == 0;
    if (kind == ToolKind::ground_brush)
        settings.marks_buildable = option("Paint", settings.marks_buildable, {"Blocked", "Buildable"}) == 1;
    if (kind == ToolKind::road_brush || kind == ToolKind::ground_brush) brush_size(settings);
    if (kind == ToolKind::tiles) {
        const std::string letters{tile::road, tile::source, tile::exit, tile::wall, tile::ground};
        settings.tile =
            letters[option("Paint", letters.find(settings.tile), {"Road", "Spawn", "Exit", "Wall", "Ground"})];
    }
}

}  // namespace

void choose_tool(Editor& editor, ToolKind kind) {
    Shell& shell = *editor.shell;
    shell.toolbox->choose(kind);
    shell.canvas.edits_in_play = editor.playtest != nullptr;
    // Someone at work on the rules, or going through the tracer's doubts, keeps their tab.
    const std::string_view tab = shell.layout.sidebar_tab;
    const std::string_view wanted = tool_entries[static_cast<std::size_t>(kind)].panel;
    if (tab == "Route" || tab == "Ground" || (tab == "Trace" && wanted != "Route")) shell.layout.sidebar_tab = wanted;
}

void draw_tool_strip(Editor& editor) {
    Shell& shell = *editor.shell;
    const bool in_game = editor.playtest && !shell.canvas.edits_in_play;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, dp(0, 2));
    ImGui::SetCursorPosY(dp(4));
    for (const ToolEntry& entry : tool_entries) {
        if (entry.kind == ToolKind::road_brush || entry.kind == ToolKind::ground_brush) ImGui::Dummy(dp(0, 4));
        if (tool_button(entry.icon, entry.summary, in_game ? "" : entry.key,
                        !in_game && shell.toolbox->kind() == entry.kind)) {
            run_action(editor, action_named(entry.name));
        }
    }
    if (editor.playtest && tool_button(icon::crosshairs, "Play: build towers with the pointer", "", in_game)) {
        later(editor, [](Editor& in) {
            in.shell->toolbox->finish();
            in.shell->canvas.edits_in_play = false;
        });
    }
    ImGui::PopStyleVar();
}

void draw_tool_options(Editor& editor) {
    Toolbox& toolbox = *editor.shell->toolbox;
    ImGui::SetCursorPos(dp(8, 7));
    ImGui::AlignTextToFramePadding();
    label(tool_entries[static_cast<std::size_t>(toolbox.kind())].name, colour::text, Font::bold);
    draw_settings(toolbox.kind(), toolbox.settings);
    if (toolbox.kind() == ToolKind::guides) {
        ImGui::SameLine(0, dp(18));
        action_button(editor, "Reverse the route", "Reverse");
        ImGui::SameLine();
        if (editor.level().routes.size() > 1) {
            action_button(editor, "Reverse every route", "Reverse all");
            ImGui::SameLine();
        }
        action_button(editor, "Trace another route", "Another route");
    }
    same_line_right(3 * ImGui::GetFrameHeight() + dp(66));
    action_icon(editor, "Show the cells");
    ImGui::SameLine(0, dp(2));
    action_icon(editor, "Show the routes");
    ImGui::SameLine(0, dp(2));
    action_icon(editor, "Fit the map");
    ImGui::SameLine(0, dp(2));
    if (button(number_text(editor.view.zoom * 100, 0) + "%", ButtonLook::quiet, dp(54)))
        run_action(editor, action_named("Actual size"));
    tooltip("Actual size. The wheel zooms; drag with the right or middle button, or with Space, to pan.", "Ctrl+1");
}

}  // namespace trackwright
