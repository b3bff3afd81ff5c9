// Colours, type and sizes. All lengths in the UI are screen pixels, so put every literal through `dp`.
#pragma once

#include <imgui.h>

#include <string_view>
#include <utility>

#include "editor/model/colours.h"
#include "runtime/geometry/vec2.h"

namespace trackwright {

/// A length designed for an ordinary display, in whole pixels of this one.
[[nodiscard]] float dp(double length);
[[nodiscard]] inline ImVec2 dp(double x, double y) { return {dp(x), dp(y)}; }
[[nodiscard]] float display_density();

[[nodiscard]] inline ImVec2 im(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
[[nodiscard]] inline Vec2 vec(ImVec2 point) { return {point.x, point.y}; }

/// `body` and `heading` have the icons too.
enum class Font { body, bold, small, heading, title };

/// For as long as it lives.
class UseFont {
public:
    explicit UseFont(Font font);
    UseFont(const UseFont&) = delete;
    UseFont& operator=(const UseFont&) = delete;
    ~UseFont() { ImGui::PopFont(); }
};

/// Text of a font's own size, or of `size` pixels when that is above 0.
[[nodiscard]] Vec2 text_size(std::string_view text, Font font = Font::body, float size = 0);
/// `anchor` says which point of the text lies at `at`: {0, 0} is its top left, and {0.5, 0.5} its middle.
void draw_text(ImDrawList& list, Vec2 at, std::string_view text, ImU32 ink, Font font = Font::body, Vec2 anchor = {},
               float size = 0);

/// The corners, in the fonts' texture, of a filled disc.
[[nodiscard]] std::pair<ImVec2, ImVec2> disc_in_font();

/// Loads the fonts and sets the style. Between frames only.
void apply_theme(float density);

}  // namespace trackwright
