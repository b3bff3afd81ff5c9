// The command palette and the shortcut sheet, both read from the table of actions.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/formats/plain_text.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/dialogs/level_dialogs.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/fields/walk.h"

namespace trackwright {
namespace {

bool has_words(const std::string& text, std::string_view words) {
    const std::size_t gap = words.find(' ');
    return text.find(folded(words.substr(0, gap))) != std::string::npos &&
           (gap == std::string_view::npos || has_words(text, words.substr(gap + 1)));
}

struct Choice {
    std::string title;
    const char* glyph = "";
    std::string_view note;
    EditorTask run;
};

void add_actions(std::vector<Choice>& choices, const Editor& editor, const std::string& query) {
    for (const Action& action : all_actions()) {
        if (!is_enabled(action, editor) || !has_words(folded(action.name) + " " + folded(action.menu), query)) continue;
        choices.push_back({action_title(action, editor), *action.icon != '\0' ? action.icon : " ", shown_keys(action),
                           [&action](Editor& in) { run_action(in, action); }});
    }
}

void add_places(std::vector<Choice>& choices, const Level& level, const std::string& query) {
    const auto add = [&](const std::string& name, const char* glyph, std::string_view kind, const std::string& place) {
        if (has_words(folded(name) + " " + folded(kind), query))
            choices.push_back({name, glyph, kind, [place](Editor& in) { go_to(in, place); }});
    };
    const auto add_all = [&](const auto& list, const char* glyph, std::string_view kind, const char* place) {
        for (std::size_t i = 0; i < list.size(); ++i) add(list[i].name, glyph, kind, item_place(place, i));
    };
    add_all(level.routes, icon::flag, "route", "routes");
    add_all(level.rules.enemies, icon::bug, "enemy", "rules.enemies");
    add_all(level.rules.towers, icon::crosshairs, "tower", "rules.towers");
    add_all(level.rules.effects, icon::bolt, "effect", "rules.effects");
    if (query.find_first_of("0123456789") == std::string::npos) return;
    for (std::size_t i = 0; i < level.waves.size(); ++i)
        add("Wave " + std::to_string(i + 1), icon::waves, "", item_place("waves", i));
}

std::vector<Choice> matching_choices(const Editor& editor, const std::string& query) {
    std::vector<Choice> choices;
    add_actions(choices, editor, query);
    if (editor.has_level && !query.empty()) add_places(choices, editor.level(), query);
    std::ranges::stable_partition(
        choices, [&](const Choice& choice) { return folded(choice.title).starts_with(folded(query)); });
    return choices;
}

struct Palette {
    std::string query;
    int chosen = 0;

    bool operator()(Editor& editor) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, dp(12, 9));
        const bool typed =
            ImGui::InputTextWithHint("##query", "An action, or a route, enemy, tower or wave to go to", &query);
        ImGui::PopStyleVar();
        const std::vector<Choice> found = matching_choices(editor, query);
        const int step =
            static_cast<int>(take_key_while_typing("Down")) - static_cast<int>(take_key_while_typing("Up"));
        chosen = typed ? 0 : std::max(0, std::min(chosen + step, static_cast<int>(found.size()) - 1));
        const Choice* wanted = !found.empty() && take_key_while_typing("Enter") ? &found[chosen] : nullptr;

        begin_child("actions");
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        if (found.empty()) empty_state(icon::search, "Nothing by that name");
        for (int i = 0; i < std::ssize(found); ++i) {
            ImGui::PushID(i);
            if (list_item(found[i].title, i == chosen, found[i].glyph, found[i].note)) wanted = &found[i];
            ImGui::PopID();
            if (i == chosen && (typed || step != 0)) ImGui::SetScrollHereY();
        }
        ImGui::PopStyleVar();
        ImGui::EndChild();
        if (wanted != nullptr) later(editor, wanted->run);
        return wanted == nullptr;
    }
};

void shortcut_line(std::string_view what, std::string_view keys) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, dp(17)});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double room = ImGui::GetItemRectSize().x - text_size(keys, Font::small).x - dp(10);
    draw_text(list, item_point(0, 0.5), elided(what, static_cast<float>(room)), colour::muted, Font::body, {0, 0.5});
    draw_text(list, item_point(1, 0.5), keys, colour::text, Font::small, {1, 0.5});
}

void menu_shortcuts(std::string_view menu) {
    section(menu);
    for (const Action& action : all_actions()) {
        if (action.menu == menu && !action.keys.empty()) shortcut_line(action.name, shown_keys(action));
    }
}

void map_shortcuts() {
    section("On the map");
    shortcut_line("Zoom", "Wheel");
    shortcut_line("Pan", "Right drag, Space+drag");
    shortcut_line("Cancel a drag", "Escape");
    shortcut_line("Switch snapping", "Hold Ctrl");
    shortcut_line("Add to the selection", "Shift+click");
    shortcut_line("Insert a node", "Double click");
    shortcut_line("Menu for a node or route", "Right click");
    shortcut_line("Break handles apart", "Alt+drag");
    shortcut_line("Nudge by 1 or 10 px", "Arrows, Shift");
    shortcut_line("Remove a guide or pad", "Right click");
    shortcut_line("End a drawn route", "Enter");
    shortcut_line("Drop its last point", "Backspace");
    shortcut_line("Brush size", "[  ]");
    shortcut_line("Brush the opposite", "Hold Shift");
}

void wave_shortcuts() {
    section("In the wave table");
    shortcut_line("Select more", "Ctrl+click, Shift+click");
    shortcut_line("Next figure", "Tab");
    shortcut_line("Duplicate", "Ctrl+D");
    shortcut_line("Remove", "Delete");
    shortcut_line("Reorder", "Alt+Up, Alt+Down");
    shortcut_line("Fewer, more", "Alt+Left, Alt+Right");
    shortcut_line("To a spreadsheet", "Ctrl+C");
    shortcut_line("From a spreadsheet", "Ctrl+V");
}

bool draw_shortcut_sheet(Editor& /*editor*/) {
    begin_child("sheet");
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, dp(14, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, dp(6, 4));
    if (ImGui::BeginTable("columns", 4)) {
        ImGui::TableNextColumn();
        for (const char* menu : {"File", "Edit", "Help"}) menu_shortcuts(menu);
        ImGui::TableNextColumn();
        for (const char* menu : {"Tools", "Route", "View"}) menu_shortcuts(menu);
        ImGui::TableNextColumn();
        map_shortcuts();
        ImGui::TableNextColumn();
        menu_shortcuts("Play");
        shortcut_line("The game's own keys", "H");
        wave_shortcuts();
        ImGui::EndTable();
    }
    ImGui::PopStyleVar(2);
    ImGui::EndChild();
    return true;
}

}  // namespace

void open_palette(Editor& editor) { open_dialog(editor, {"", {540, 400}, Palette()}); }
void open_shortcut_sheet(Editor& editor) { open_dialog(editor, {"Shortcuts", {1100, 620}, draw_shortcut_sheet}); }

}  // namespace trackwright
