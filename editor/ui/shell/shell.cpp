#include "editor/ui/shell/shell.h"

#include <imgui_internal.h>

#include <utility>

#include "editor/ui/formats/format_dialogs.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/widgets/widgets.h"

namespace trackwright {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void rule(Vec2 from, Vec2 size, ImU32 ink = colour::line) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(from), im(from + size), ink);
}

/// A strip that changes `length` (before `dp`), which is measured from it to the window's right or bottom edge.
void splitter(const char* id, Box strip, double& length) {
    const bool upright = strip.size.x < strip.size.y;
    ImGui::SetCursorScreenPos(im(strip.at));
    hit_area(id, im(strip.size));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    const double thickness = dp(lit ? 2 : 1);
    rule(strip.at, upright ? Vec2{thickness, strip.size.y} : Vec2{strip.size.x, thickness},
         lit ? colour::accent : colour::line);
    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return;
    const Vec2 to_edge = (vec(ImGui::GetIO().DisplaySize) - vec(ImGui::GetMousePos())) / display_density();
    length = upright ? to_edge.x : to_edge.y;
}

void draw_workbench(Editor& editor, Box area) {
    Layout& layout = editor.shell->layout;
    const double grip = dp(4);
    const double open_sidebar = std::max<double>(std::min<double>(dp(layout.sidebar_width), area.size.x / 2), dp(330));
    const double sidebar = layout.sidebar_open ? open_sidebar : 0;
    const double open_drawer =
        std::max<double>(std::min<double>(dp(layout.drawer_height), area.size.y - dp(160)), dp(140));
    const double drawer = layout.drawer_open ? open_drawer : dp(drawer_tabs_height) + grip;
    const Box left{area.at, {area.size.x - sidebar, area.size.y}};
    const Box stage{left.at, {left.size.x, left.size.y - drawer}};

    // The canvas comes last, so that it shows this frame's edits and the panels have first call on the keys.
    if (layout.sidebar_open) {
        region("sidebar", {{left.end().x + grip, area.at.y}, {sidebar - grip, area.size.y}},
               [&] { draw_dock(editor, Dock::sidebar); });
        splitter("sidebar edge", {{left.end().x, area.at.y}, {grip, area.size.y}}, layout.sidebar_width);
    }
    region("drawer", {{0, stage.end().y + grip}, {left.size.x, drawer - grip}},
           [&] { draw_dock(editor, Dock::drawer); });
    region("canvas", stage, [&] { draw_canvas(editor); });
    splitter("drawer edge", {{0, stage.end().y}, {left.size.x, grip}}, layout.drawer_height);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) layout.drawer_open = true;
}

void draw_root(Editor& editor) {
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(im(screen));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
    ImGui::Begin(
        "editor", nullptr,
        fixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    if (ImGui::GetFrameCount() == 1 && screen.y >= dp(900)) editor.shell->layout.drawer_open = true;
    const double bar = dp(46);
    const Box below{{0, bar}, screen - Vec2{0, bar}};
    region("toolbar", {{}, {screen.x, bar - 1}}, [&] { draw_toolbar(editor); });
    rule({0, bar - 1}, {screen.x, 1});
    std::unique_ptr<Panel>& welcome = editor.shell->welcome;
    if (editor.has_level) {
        welcome.reset();
        draw_workbench(editor, below);
    } else {
        if (!welcome) welcome = make_welcome();
        region("welcome", below, [&] { welcome->draw(editor); });
    }
    ImGui::End();
}

void update_model(Editor& editor) {
    Shell& shell = *editor.shell;
    shell.art_watcher.update(editor);
    attempt(editor, [&] { report_exports(editor); });
    trim_selection(editor);
    // A trace that landed in the middle of a click would change the nodes under the tool.
    if (editor.has_level && (!shell.canvas.holding || editor.document.previewing()))
        shell.toolbox->tracing.update(editor);
    trim_selection(editor);
    for (const std::unique_ptr<Panel>& panel : shell.panels) attempt(editor, [&] { panel->update(editor); });
}

void finish_frame(Editor& editor) {
    Shell& shell = *editor.shell;
    // A field that goes out of sight while it is being changed never says that it has finished.
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) editor.document.commit();
    run_tasks(editor);
    if (!shell.quitting) shell.recovery.update(editor);
    editor.document.release_replaced();
}

}  // namespace

void region(const char* id, Box box, const std::function<void()>& draw) {
    ImGui::SetCursorScreenPos(im(box.at));
    begin_child(id, im(box.size), false, fixed);
    draw();
    ImGui::EndChild();
}

void run_tasks(Editor& editor) {
    while (!editor.shell->tasks.empty()) {
        for (const EditorTask& task : std::exchange(editor.shell->tasks, {})) attempt(editor, [&] { task(editor); });
    }
}

void draw_editor(Editor& editor) {
    update_model(editor);
    const bool covered = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    const bool in_menu = covered && editor.shell->dialogs.empty();
    if (in_menu && take_key("Escape")) ImGui::ClosePopupToLevel(0, true);
    hold_back_keys(!editor.shell->dialogs.empty());
    editor.shell->hovered_panel = nullptr;
    draw_root(editor);
    if (!in_menu) run_pressed_actions(editor);
    draw_dialogs(editor);
    hold_back_keys(false);
    finish_frame(editor);
}

std::string document_title(const Editor& editor) {
    return editor.path.empty() ? editor.level().name : editor.path.filename().string();
}

}  // namespace trackwright
