#include "editor/ui/widgets/theme.h"

#include <array>
#include <cfloat>
#include <span>

#include "editor/ui/platform/imgui_versions.h"
#include "runtime/base/embedded_file.h"

namespace trackwright {

/// Inter Regular, Inter SemiBold and Font Awesome, in that order.
std::span<const EmbeddedFile> font_files();

namespace {

struct LoadedFont {
    ImFont* font = nullptr;
    float size = 0;
};

float density_in_use = 1;
std::array<LoadedFont, 5> fonts;
/// Only for text of a given size. Scaling another font that far would drop strokes, or blur them.
LoadedFont tiny, small_bold, large;

const LoadedFont& loaded(Font font) { return fonts[static_cast<std::size_t>(font)]; }

/// The loaded font that suits `size`, and that size, or the font's own when it is close: glyphs are sharpest then.
LoadedFont fitted(Font font, float size) {
    LoadedFont found = loaded(font);
    if (size <= 0) return found;
    if (font == Font::small && size < (tiny.size + found.size) / 2) found = tiny;
    if (font == Font::bold && size < (small_bold.size + found.size) / 2) found = small_bold;
    if (font == Font::body && size > (large.size + found.size) / 2) found = large;
    // Text that came out larger than asked would overrun its box.
    const float excess = found.size / size - 1;
    if (excess < -0.09F || excess > (found.font == tiny.font ? 0.09F : 0.02F)) found.size = size;
    return found;
}

// Latin with all its accents, Greek, Cyrillic, punctuation, arrows and a little mathematics.
constexpr std::array<ImWchar, 19> all_letters{0x20,   0x17f,  0x1a0,  0x21b,  0x384,  0x3ce,  0x400,
                                              0x491,  0x1ea0, 0x1ef9, 0x2013, 0x203a, 0x20ac, 0x20ac,
                                              0x2190, 0x2193, 0x2212, 0x2265, 0};
constexpr std::array<ImWchar, 7> common_letters{0x20, 0x17f, 0x400, 0x45f, 0x2013, 0x203a, 0};
constexpr std::array<ImWchar, 3> plain_letters{0x20, 0x7e, 0};
constexpr std::array<ImWchar, 3> icons{0xf000, 0xf2e0, 0};

void load_fonts() {
    const std::string_view regular = font_files()[0].bytes;
    const std::string_view bold = font_files()[1].bytes;
    const std::string_view awesome = font_files()[2].bytes;
    const auto load = [](Font font, std::string_view bytes, double size, const ImWchar* letters) {
        fonts[static_cast<std::size_t>(font)] = {add_font(bytes, dp(size), letters), dp(size)};
    };
    clear_fonts();
    load(Font::body, regular, 16, all_letters.data());
    add_font(awesome, dp(14), icons.data(), true);
    load(Font::bold, bold, 16, all_letters.data());
    load(Font::small, regular, 14, all_letters.data());
    load(Font::heading, bold, 22, common_letters.data());
    add_font(awesome, dp(18), icons.data(), true, -dp(1));
    load(Font::title, bold, 44, plain_letters.data());
    tiny = {add_font(regular, dp(11), common_letters.data()), dp(11)};
    small_bold = {add_font(bold, dp(13), common_letters.data()), dp(13)};
    large = {add_font(regular, dp(22), common_letters.data()), dp(22)};
    bake_fonts();
}

void set_sizes(ImGuiStyle& style) {
    style.WindowPadding = dp(14, 12);
    style.FramePadding = dp(8, 5);
    style.ItemSpacing = dp(6, 6);
    style.ItemInnerSpacing = dp(6, 4);
    style.CellPadding = dp(5, 2);
    style.IndentSpacing = dp(14);
    style.ScrollbarSize = dp(10);
    style.GrabMinSize = dp(12);
    style.WindowRounding = dp(10);
    style.PopupRounding = dp(8);
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.ScrollbarRounding = dp(5);
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.PopupBorderSize = 1;
    style.DisabledAlpha = 0.4F;
}

void set_colours(ImGuiStyle& style) {
    using namespace colour;
    const auto set = [&](ImU32 ink, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ink);
    };
    set(text, {ImGuiCol_Text});
    set(faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(panel, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg, ImGuiCol_Tab});
    set(raised, {ImGuiCol_PopupBg});
    set(field, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TabActive});
    set(hover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
                ImGuiCol_ScrollbarGrab, ImGuiCol_TabHovered, ImGuiCol_Border});
    set(line, {ImGuiCol_Separator, ImGuiCol_TableBorderStrong, ImGuiCol_TableBorderLight});
    set(accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered,
                 ImGuiCol_SeparatorActive, ImGuiCol_DragDropTarget, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
    set(with_opacity(accent, 0.2), {ImGuiCol_Header, ImGuiCol_HeaderActive});
    set(with_opacity(accent, 0.35), {ImGuiCol_TextSelectedBg});
    set(with_opacity(white, 0.07), {ImGuiCol_HeaderHovered});
    set(with_opacity(white, 0.02), {ImGuiCol_TableRowBgAlt});
    set(with_opacity(from_hex(0x07090c), 0.6), {ImGuiCol_ModalWindowDimBg});
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
}

}  // namespace

float dp(double length) { return static_cast<float>(std::round(length * density_in_use)); }
float display_density() { return density_in_use; }

UseFont::UseFont(Font font) { push_font(loaded(font).font, loaded(font).size); }

Vec2 text_size(std::string_view text, Font font, float size) {
    const LoadedFont used = fitted(font, size);
    if (text.empty()) return {0, used.size};
    return vec(used.font->CalcTextSizeA(used.size, FLT_MAX, 0, text.data(), text.data() + text.size()));
}

void draw_text(ImDrawList& list, Vec2 at, std::string_view text, ImU32 ink, Font font, Vec2 anchor, float size) {
    if (text.empty()) return;
    const Vec2 extent = anchor == Vec2{} ? Vec2{} : text_size(text, font, size);
    const Vec2 corner{std::round(at.x - extent.x * anchor.x), std::round(at.y - extent.y * anchor.y)};
    const LoadedFont used = fitted(font, size);
    list.AddText(used.font, used.size, im(corner), ImGui::GetColorU32(ink), text.data(), text.data() + text.size());
}

std::pair<ImVec2, ImVec2> disc_in_font() {
    constexpr ImWchar disc = 0xf111;
    const ImFontGlyph& glyph = find_glyph(loaded(Font::heading).font, loaded(Font::heading).size, disc);
    return {{glyph.U0, glyph.V0}, {glyph.U1, glyph.V1}};
}

void apply_theme(float density) {
    density_in_use = density;
    load_fonts();
    set_sizes(ImGui::GetStyle());
    set_colours(ImGui::GetStyle());
}

}  // namespace trackwright
