#include "editor/ui/widgets/widgets.h"

#include <algorithm>

namespace trackwright {
namespace {

constexpr double tooltip_delay_s = 0.45;

bool rested_on_item() {
    static ImVec2 corner;
    static double since_s = 0;
    static int frame = 0;
    const ImVec2 here = ImGui::GetItemRectMin();
    if (here.x != corner.x || here.y != corner.y || ImGui::GetFrameCount() > frame + 1) since_s = ImGui::GetTime();
    // Someone who has clicked needs no more help, and it would cover what the click opened.
    if (ImGui::IsAnyMouseDown()) since_s = HUGE_VAL;
    corner = here;
    frame = ImGui::GetFrameCount();
    const double left_s = since_s + tooltip_delay_s - ImGui::GetTime();
    if (left_s > -0.05) redraw_in(std::max(left_s, 0.0));
    return left_s <= 0;
}

}  // namespace

bool hit_area(std::string_view id, ImVec2 size) {
    ImGui::PushID(id.data(), id.data() + id.size());
    const bool clicked = ImGui::InvisibleButton("", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    ImGui::PopID();
    return clicked;
}

Vec2 item_point(double across, double down) {
    const Vec2 size = vec(ImGui::GetItemRectSize());
    return vec(ImGui::GetItemRectMin()) + Vec2{size.x * across, size.y * down};
}

void fill_item(ImU32 ink, double rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(ink),
                                              dp(rounding));
}

void highlight_item(bool selected, double rounding) {
    if (selected)
        fill_item(colour::with_opacity(colour::accent, 0.17), rounding);
    else if (ImGui::IsItemHovered())
        fill_item(colour::with_opacity(colour::white, 0.07), rounding);
}

float button_width(std::string_view label) { return static_cast<float>(std::ceil(text_size(label).x)) + dp(22); }

bool button(std::string_view label, ButtonLook look, float width) {
    if (width == 0) width = button_width(label);
    if (width < 0) width = ImGui::GetContentRegionAvail().x;
    const bool clicked = hit_area(label, {width, ImGui::GetFrameHeight()});
    const bool hovered = ImGui::IsItemHovered();
    if (look == ButtonLook::primary) fill_item(hovered ? colour::from_hex(0x8accfa) : colour::accent);
    if (look == ButtonLook::normal) fill_item(hovered ? colour::hover : colour::field);
    if (look == ButtonLook::quiet) highlight_item(false);
    draw_text(*ImGui::GetWindowDrawList(), item_point(0.5, 0.5), elided(label, width - dp(6)),
              look == ButtonLook::primary ? colour::backdrop : colour::text, Font::body, {0.5, 0.5});
    return clicked;
}

bool icon_button(const char* glyph, std::string_view tip, bool active, std::string_view keys) {
    const bool clicked = hit_area(tip, {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    highlight_item(active);
    const ImU32 ink = active ? colour::accent : ImGui::IsItemHovered() ? colour::text : colour::muted;
    draw_text(*ImGui::GetWindowDrawList(), item_point(0.5, 0.5), glyph, ink, Font::body, {0.5, 0.5});
    tooltip(tip, keys);
    return clicked;
}

std::string with_icon(const char* glyph, std::string_view label) {
    return *glyph == '\0' ? std::string(label) : std::string(glyph).append("  ").append(label);
}

bool list_item(std::string_view label, bool selected, const char* glyph, std::string_view detail, ImU32 glyph_ink) {
    const float width = ImGui::GetContentRegionAvail().x;
    const bool clicked = hit_area(label, {width, dp(28)});
    if (!ImGui::IsItemVisible()) return clicked;
    highlight_item(selected);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float indent = dp(*glyph == '\0' ? 9 : 32);
    const std::string name =
        elided(label, width - indent - std::min<float>(text_size(detail, Font::small).x, width / 3) - dp(16));
    const std::string note = elided(detail, width - indent - text_size(name).x - dp(15), Font::small);
    draw_text(list, item_point(0, 0.5) + Vec2{dp(16), 0}, glyph, glyph_ink, Font::body, {0.5, 0.5});
    draw_text(list, item_point(0, 0.5) + Vec2{indent, 0}, name, colour::text, Font::body, {0, 0.5});
    draw_text(list, item_point(1, 0.5) - Vec2{dp(9), 0}, note, colour::muted, Font::small, {1, 0.5});
    return clicked;
}

void tooltip(std::string_view text, std::string_view note) {
    if (text.empty() && note.empty()) return;
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || !rested_on_item()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, dp(10, 7));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, dp(6));
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(dp(320));
    if (!text.empty()) label(text);
    if (!note.empty()) label(note, colour::muted, Font::small);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(3);
}

void label(std::string_view text, ImU32 ink, Font font) {
    if (text.empty()) text = "";
    const UseFont use(font);
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view text, ImU32 ink) {
    ImGui::PushTextWrapPos();
    label(text, ink);
    ImGui::PopTextWrapPos();
}

void section(std::string_view title) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY()) ImGui::Dummy(dp(0, 7));
    label(title, colour::text, Font::bold);
}

void empty_state(const char* glyph, std::string_view text) {
    const Vec2 room = vec(ImGui::GetContentRegionAvail());
    const float wrap = std::min(static_cast<float>(room.x), dp(520));
    const Vec2 extent = vec(ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrap));
    const double height = std::max(room.y, extent.y + dp(48));
    const Vec2 middle = vec(ImGui::GetCursorScreenPos()) + Vec2{room.x, height - extent.y + dp(22)} / 2;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_text(list, middle - Vec2{0, dp(4)}, glyph, colour::faint, Font::heading, {0.5, 1});
    list.AddText(nullptr, 0, im(middle + Vec2{-extent.x / 2, dp(4)}), colour::muted, text.data(),
                 text.data() + text.size(), wrap);
    ImGui::Dummy(im({room.x, height}));
}

void progress_bar(double share_done, float width) {
    ImGui::Dummy({width < 0 ? ImGui::GetContentRegionAvail().x : width, ImGui::GetFrameHeight()});
    const Vec2 half{0, dp(2)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(item_point(0, 0.5) - half), im(item_point(1, 0.5) + half), colour::hover, dp(2));
    list.AddRectFilled(im(item_point(0, 0.5) - half), im(item_point(std::clamp(share_done, 0.02, 1.0), 0.5) + half),
                       colour::accent, dp(2));
}

void same_line_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

float shared_width(int count) {
    const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(count - 1);
    return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

std::string elided(std::string_view text, float width, Font font) {
    if (text_size(text, font).x <= width) return std::string(text);
    const auto continues = [&](std::size_t at) { return at < text.size() && (text[at] & 0xc0) == 0x80; };
    double room = width - text_size("…", font).x;
    std::size_t kept = 0;
    while (kept < text.size()) {
        std::size_t next = kept + 1;
        while (continues(next)) ++next;
        room -= text_size(text.substr(kept, next - kept), font).x;
        if (room < 0) break;
        kept = next;
    }
    return std::string(text.substr(0, kept)) + "…";
}

bool panel_has_focus() { return ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows); }

ImU32 tone_colour(Tone tone) {
    constexpr std::array inks{colour::accent, colour::good, colour::warning, colour::error};
    return inks[static_cast<std::size_t>(tone)];
}

const char* tone_icon(Tone tone) {
    constexpr std::array glyphs{icon::info, icon::ok, icon::warning, icon::error};
    return glyphs[static_cast<std::size_t>(tone)];
}

}  // namespace trackwright
