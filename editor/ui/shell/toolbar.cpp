#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"

namespace trackwright {
namespace {

bool another_menu_is_open() {
    return std::ranges::any_of(action_menus, [](const char* menu) { return ImGui::IsPopupOpen(menu); });
}

void draw_menu(Editor& editor, const char* menu) {
    const bool clicked = button(menu, ButtonLook::quiet);
    const bool slid_onto = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup) && another_menu_is_open();
    if (!ImGui::IsPopupOpen(menu) && (clicked || slid_onto)) ImGui::OpenPopup(menu);
    if (!ImGui::IsPopupOpen(menu)) return;
    fill_item(colour::with_opacity(colour::white, 0.07));
    ImGui::SetNextWindowPos(im(item_point(0, 1) + Vec2{0, dp(4)}));
    action_menu(editor, menu, [&](const Action& action) { return action.menu == menu; });
}

void draw_document_title(const Editor& editor, double from, double to) {
    const std::string state = editor.document.modified() ? "   Unsaved" : "";
    const double state_width = text_size(state, Font::small).x;
    const std::string title = elided(document_title(editor), static_cast<float>(to - from - state_width), Font::bold);
    const double width = text_size(title, Font::bold).x;
    const double centred = std::min((ImGui::GetWindowWidth() - width) / 2, to - width - state_width);
    const Vec2 left{std::max(centred, from), ImGui::GetWindowHeight() / 2};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_text(list, left, title, colour::text, Font::bold, {0, 0.5});
    draw_text(list, left + Vec2{width, 0}, state, colour::muted, Font::small, {0, 0.5});
}

}  // namespace

void draw_toolbar(Editor& editor) {
    ImGui::SetCursorPos({dp(8), std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2)});
    for (const char* menu : action_menus) {
        draw_menu(editor, menu);
        ImGui::SameLine(0, 0);
    }
    if (!editor.has_level) return;
    ImGui::SameLine(0, dp(14));
    for (const char* name : {"Undo", "Redo", "Save"}) {
        action_icon(editor, name);
        ImGui::SameLine(0, dp(2));
    }
    draw_document_title(editor, ImGui::GetCursorPosX() + dp(12), ImGui::GetWindowWidth() - dp(208));
    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - dp(184));
    action_icon(editor, "Find an action…");
    ImGui::SameLine(0, dp(2));
    action_icon(editor, "Show the sidebar");
    ImGui::SameLine(0, dp(8));
    const bool playing = editor.playtest != nullptr;
    if (button(playing ? with_icon(icon::stop, "Stop") : with_icon(icon::play, "Play"), ButtonLook::primary, dp(110))) {
        run_action(editor, action_named("Play or stop"));
    }
    tooltip(playing ? "Back to editing" : "Playtest the level, right here", "F5");
}

}  // namespace trackwright
