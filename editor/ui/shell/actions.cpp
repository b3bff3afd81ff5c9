#include "editor/ui/shell/actions.h"

#include <algorithm>
#include <stdexcept>

#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"

namespace trackwright {
namespace {

bool take_any_shortcut(std::string_view keys) {
    const std::size_t gap = keys.find(' ');
    return take_key(keys.substr(0, gap)) || (gap != std::string_view::npos && take_any_shortcut(keys.substr(gap + 1)));
}

bool is_checked(const Action& action, const Editor& editor) { return action.checked && action.checked(editor); }

void menu_item(Editor& editor, const Action& action) {
    if (action.starts_group && ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y) {
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, dp(9)});
        ImGui::GetWindowDrawList()->AddLine(im(item_point(0, 0.45)), im(item_point(1, 0.45)), colour::hover);
    }
    const bool checked = is_checked(action, editor);
    const char* glyph = *action.icon != '\0' ? action.icon : checked ? icon::check : " ";
    ImGui::BeginDisabled(!is_enabled(action, editor));
    if (list_item(action_title(action, editor), false, glyph, shown_keys(action),
                  checked ? colour::accent : colour::muted)) {
        run_action(editor, action);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndDisabled();
}

}  // namespace

const Action& action_named(std::string_view name) {
    const auto found = std::ranges::find(all_actions(), name, &Action::name);
    if (found == all_actions().end()) throw std::logic_error("there is no action " + std::string(name));
    return *found;
}

bool is_enabled(const Action& action, const Editor& editor) {
    return action.enabled ? action.enabled(editor) : editor.has_level;
}

std::string_view shown_keys(const Action& action) { return action.keys.substr(0, action.keys.find(' ')); }

std::string action_title(const Action& action, const Editor& editor) {
    const std::string step = action.name == "Undo"   ? editor.document.undo_name()
                             : action.name == "Redo" ? editor.document.redo_name()
                                                     : "";
    return std::string(action.name) + (step.empty() ? "" : ": " + step);
}

void run_action(Editor& editor, const Action& action) {
    later(editor, [&action](Editor& in) {
        if (in.has_level && action.menu != "View" && action.menu != "Help") in.shell->toolbox->finish();
        if (is_enabled(action, in)) action.run(in);
        trim_selection(in);
    });
}

void run_pressed_actions(Editor& editor) {
    // In the middle of a drag, an action would pull the level from under it.
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    // Someone who presses Delete in the game means a tower, not the nodes that are selected out of sight.
    const bool guards_level =
        editor.playtest && !editor.shell->canvas.edits_in_play && !pressed_key().starts_with("Ctrl+");
    for (const Action& action : all_actions()) {
        if (guards_level && (action.menu == "Edit" || action.menu == "Route")) continue;
        if (take_any_shortcut(action.keys)) run_action(editor, action);
    }
}

void action_icon(Editor& editor, std::string_view name) {
    const Action& action = action_named(name);
    ImGui::BeginDisabled(!is_enabled(action, editor));
    if (icon_button(action.icon, action_title(action, editor), is_checked(action, editor), shown_keys(action))) {
        run_action(editor, action);
    }
    ImGui::EndDisabled();
}

void action_button(Editor& editor, std::string_view name, std::string_view label, float width) {
    const Action& action = action_named(name);
    ImGui::BeginDisabled(!is_enabled(action, editor));
    if (button(with_icon(action.icon, label.empty() ? name : label), ButtonLook::normal, width))
        run_action(editor, action);
    tooltip(name, shown_keys(action));
    ImGui::EndDisabled();
}

void action_pair(Editor& editor, std::string_view first, std::string_view first_label, std::string_view second,
                 std::string_view second_label) {
    action_button(editor, first, first_label, shared_width(2));
    ImGui::SameLine();
    action_button(editor, second, second_label, -1);
}

void action_menu(Editor& editor, const char* id, const std::function<bool(const Action&)>& listed) {
    ImGui::SetNextWindowSize(dp(320, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, dp(6, 6));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, dp(6, 0));
    if (ImGui::BeginPopup(id)) {
        for (const Action& action : all_actions()) {
            if (listed(action)) menu_item(editor, action);
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
}

}  // namespace trackwright
