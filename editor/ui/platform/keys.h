// Keys by name, such as "Ctrl+Shift+P", "Delete" or "Left". Modifiers come in the order Ctrl, Alt, Shift, and letters
// follow the keyboard's layout. Use these in place of ImGui's key calls, which differ between its versions.
#pragma once

#include <string>
#include <string_view>

namespace trackwright {

/// Whether it was pressed this frame, and not taken yet. Panels are drawn first, so they can take a key from an
/// action: ask `panel_has_focus` (widgets.h) before doing so. A text field or a dialog keeps keys from all behind it.
bool take_key(std::string_view name);

/// The same, even while a text field has the keyboard.
bool take_key_while_typing(std::string_view name);

/// What `take_key` would take now, or nothing.
[[nodiscard]] std::string pressed_key();

[[nodiscard]] bool space_is_down();

/// For the window, at the start of a frame. Empty: no key.
void set_pressed_key(std::string name, bool typing);
void set_space_down(bool down);
/// For the shell, around all that lies behind a dialog or a menu.
void hold_back_keys(bool held);

}  // namespace trackwright
