// The calls that differ between ImGui 1.86 and 1.92 are made only behind this header. So, elsewhere:
//   keys       use keys.h, never ImGui::IsKeyPressed or io.KeysDown (io.KeyCtrl, KeyShift and KeyAlt are fine);
//   fonts      use UseFont and draw_text (theme.h), never ImGui::PushFont or ImFont's members;
//   textures   use Texture::id (texture.h);
//   children   use begin_child and ImGui::EndChild, never ImGui::BeginChild;
//   overlap    call allow_overlap_next before an item, and allow_overlap_last after it.
// Indices are 16-bit: a draw list may be any size, but one shape or PrimReserve must stay under 65,536 vertices.
#pragma once

#include <imgui.h>

#include <string_view>

namespace trackwright {

/// With the style's window padding when `padded`. Always call ImGui::EndChild.
bool begin_child(const char* id, ImVec2 size = {}, bool padded = false, ImGuiWindowFlags flags = 0);

void allow_overlap_next();
void allow_overlap_last();

[[nodiscard]] ImTextureID texture_id(unsigned gl_name);

/// `ranges` lasts as long as the font. When `merged`, it adds to the last font, `drop` pixels lower.
ImFont* add_font(std::string_view bytes, float size, const ImWchar* ranges, bool merged = false, float drop = 0);
void push_font(ImFont* font, float size);
[[nodiscard]] const ImFontGlyph& find_glyph(ImFont* font, float size, ImWchar letter);
/// Around adding fonts, between frames. Neither needs OpenGL.
void clear_fonts();
void bake_fonts();
/// Once they have changed.
void upload_fonts();

void set_up_input(const char* (*get_clipboard)(), void (*set_clipboard)(const char*));
/// Keys and modifiers are GLFW's.
void feed_key(int key, bool down);
void feed_modifiers(int modifiers);
void feed_pointer(ImVec2 at);
void feed_button(int button, bool down);
void feed_wheel(ImVec2 turn);

}  // namespace trackwright
