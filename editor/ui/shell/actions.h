#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/editor.h"

namespace trackwright {

using EditorTest = std::function<bool(const Editor&)>;

inline constexpr std::array action_menus{"File", "Edit", "Route", "Tools", "Play", "View", "Help"};

/// One thing that the user can ask for.
struct Action {
    std::string_view menu;  ///< One of `action_menus`.
    std::string_view name;  ///< Used once. It ends in "…" when it asks for more.
    std::string_view keys;  ///< Such as "Ctrl+Shift+S". Spaces separate alternatives, and the first is shown.
    const char* icon = "";
    EditorTask run;      ///< Between frames. It may throw InputError.
    EditorTest enabled;  ///< Empty: whenever a level is open.
    EditorTest checked;  ///< For a switch.
    bool starts_group = false;
};

/// In the order of the menus.
[[nodiscard]] const std::vector<Action>& all_actions();

[[nodiscard]] const Action& action_named(std::string_view name);
[[nodiscard]] bool is_enabled(const Action& action, const Editor& editor);
/// Its name, and for undo and redo the step's too.
[[nodiscard]] std::string action_title(const Action& action, const Editor& editor);
[[nodiscard]] std::string_view shown_keys(const Action& action);

/// After this frame, if it is enabled.
void run_action(Editor& editor, const Action& action);
/// Runs the actions whose keys were pressed and not taken by a panel.
void run_pressed_actions(Editor& editor);

/// Controls for an action, with its keys in the tooltip. `label` replaces its name, and `width` is as for `button`.
void action_icon(Editor& editor, std::string_view name);
void action_button(Editor& editor, std::string_view name, std::string_view label = {}, float width = 0);
/// Two buttons that share a line.
void action_pair(Editor& editor, std::string_view first, std::string_view first_label, std::string_view second,
                 std::string_view second_label);
/// The popup `id`, if it is open, with the actions that are `listed`.
void action_menu(Editor& editor, const char* id, const std::function<bool(const Action&)>& listed);

}  // namespace trackwright
