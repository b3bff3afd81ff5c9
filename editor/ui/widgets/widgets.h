// Buttons and text in the editor's style. Labels are shown as they are, so users' names are safe in them; give two
// controls with one label an ImGui::PushID. Fields that edit values are in fields.h.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "editor/model/workspace.h"
#include "editor/ui/platform/imgui_versions.h"
#include "editor/ui/platform/keys.h"
#include "editor/ui/platform/window.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/theme.h"

namespace trackwright {

enum class ButtonLook { normal, primary, quiet };

/// A `width` of 0 fits the label, and a negative one fills the line.
bool button(std::string_view label, ButtonLook look = ButtonLook::normal, float width = 0);
[[nodiscard]] float button_width(std::string_view label);
/// Square, and as tall as a field. `tip` is its identity too.
bool icon_button(const char* glyph, std::string_view tip, bool active = false, std::string_view keys = {});
[[nodiscard]] std::string with_icon(const char* glyph, std::string_view label);

/// A line of a list, as wide as the window, with `detail` at its right. True when clicked.
bool list_item(std::string_view label, bool selected, const char* glyph = "", std::string_view detail = {},
               ImU32 glyph_ink = colour::muted);

/// For the last item, once the pointer has rested on it. `note` follows in a fainter colour: keys, or a unit.
void tooltip(std::string_view text, std::string_view note = {});

void label(std::string_view text, ImU32 ink = colour::text, Font font = Font::body);
/// Wrapped help.
void paragraph(std::string_view text, ImU32 ink = colour::muted);
/// A heading within a panel.
void section(std::string_view title);
/// Centred in the rest of the window, for a panel with nothing to show yet.
void empty_state(const char* glyph, std::string_view text);
void progress_bar(double share_done, float width = -1);

/// Continues the line so that `width` more ends at the right edge.
void same_line_right(float width);
/// The width of each of `count` controls that share the rest of the line.
[[nodiscard]] float shared_width(int count);
/// Cut short with an ellipsis to fit `width`.
[[nodiscard]] std::string elided(std::string_view text, float width, Font font = Font::body);

/// For a control that paints itself: an item that is true when clicked, a point of the last item by shares of its size,
/// and its background. `rounding` is before `dp`.
bool hit_area(std::string_view id, ImVec2 size);
[[nodiscard]] Vec2 item_point(double across, double down);
void fill_item(ImU32 ink, double rounding = 5);
void highlight_item(bool selected, double rounding = 5);

/// Whether the last click was in the current window or one inside it.
[[nodiscard]] bool panel_has_focus();

[[nodiscard]] ImU32 tone_colour(Tone tone);
[[nodiscard]] const char* tone_icon(Tone tone);

}  // namespace trackwright
