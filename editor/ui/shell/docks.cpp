#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"

namespace trackwright {
namespace {

std::vector<std::size_t> panels_in(Dock dock) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < all_panels().size(); ++i) {
        if (all_panels()[i].dock == dock) indices.push_back(i);
    }
    return indices;
}

double badge_width(const Message& badge) {
    return badge.text.empty() ? 0 : std::max<double>(text_size(badge.text, Font::small).x + dp(10), dp(17));
}

void draw_badge(const Message& badge, Vec2 left) {
    if (badge.text.empty()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 size{badge_width(badge), dp(17)};
    const Vec2 corner = left - Vec2{0, std::round(size.y / 2)};
    list.AddRectFilled(im(corner), im(corner + size), tone_colour(badge.tone), dp(9));
    draw_text(list, corner + size / 2, badge.text, colour::backdrop, Font::small, {0.5, 0.5});
}

ImU32 tab_ink(bool chosen) { return chosen ? colour::accent : ImGui::IsItemHovered() ? colour::text : colour::muted; }

bool sidebar_tab(const PanelEntry& entry, const Message& badge, bool chosen, float width) {
    const bool clicked = hit_area(entry.title, {width, dp(28)});
    highlight_item(chosen, 7);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 glyph = item_point(0, 0.5) + Vec2{dp(14), 0};
    if (badge.text.empty()) draw_text(list, glyph, entry.icon, tab_ink(chosen), Font::body, {0.5, 0.5});
    draw_badge(badge, glyph - Vec2{std::round(badge_width(badge) / 2), 0});
    draw_text(list, glyph + Vec2{dp(12), 0}, entry.title, tab_ink(chosen), Font::small, {0, 0.5});
    return clicked;
}

bool drawer_tab(const PanelEntry& entry, const Message& badge, bool chosen) {
    const std::string text = with_icon(entry.icon, entry.title);
    const float width = button_width(text);
    const auto extra = static_cast<float>(badge_width(badge));
    const bool clicked = hit_area(entry.title, {width + (extra > 0 ? extra + dp(5) : 0), dp(28)});
    highlight_item(chosen, 7);
    draw_text(*ImGui::GetWindowDrawList(), item_point(0, 0.5) + Vec2{dp(11), 0}, text, tab_ink(chosen), Font::body,
              {0, 0.5});
    draw_badge(badge, item_point(0, 0.5) + Vec2{width - dp(4), 0});
    return clicked;
}

void draw_sidebar_tabs(Shell& shell, const std::vector<std::size_t>& indices) {
    constexpr std::size_t across = 4;
    const float width = std::floor((ImGui::GetWindowWidth() - dp(12)) / across);
    for (std::size_t place = 0; place < indices.size(); ++place) {
        const PanelEntry& entry = all_panels()[indices[place]];
        const std::size_t line = place / across;
        ImGui::SetCursorPos(
            {dp(4) + width * static_cast<float>(place % across), dp(6) + dp(30) * static_cast<float>(line)});
        if (sidebar_tab(entry, shell.panels[indices[place]]->badge(), shell.layout.sidebar_tab == entry.title, width)) {
            shell.layout.sidebar_tab = entry.title;
        }
    }
    ImGui::SetCursorPosX(0);
    ImGui::Separator();
}

void draw_drawer_tabs(Shell& shell, const std::vector<std::size_t>& indices) {
    Layout& layout = shell.layout;
    ImGui::SetCursorPos(dp(8, 2));
    for (const std::size_t i : indices) {
        const PanelEntry& entry = all_panels()[i];
        const bool chosen = layout.drawer_open && layout.drawer_tab == entry.title;
        if (drawer_tab(entry, shell.panels[i]->badge(), chosen)) {
            layout.drawer_tab = entry.title;
            layout.drawer_open = !chosen;
        }
        ImGui::SameLine(0, dp(2));
    }
    ImGui::SetCursorPos({ImGui::GetWindowWidth() - dp(34), dp(3)});
    const bool open = layout.drawer_open;
    if (icon_button(open ? icon::chevron_down : icon::chevron_up, open ? "Hide the drawer" : "Show the drawer", false,
                    "Ctrl+J")) {
        layout.drawer_open = !open;
    }
    ImGui::SetCursorPosY(dp(drawer_tabs_height - 4));
}

}  // namespace

void draw_dock(Editor& editor, Dock dock) {
    Shell& shell = *editor.shell;
    const std::vector<std::size_t> indices = panels_in(dock);
    if (indices.empty()) return;
    std::string_view& tab = dock == Dock::sidebar ? shell.layout.sidebar_tab : shell.layout.drawer_tab;
    if (tab.empty()) tab = all_panels()[indices.front()].title;
    dock == Dock::sidebar ? draw_sidebar_tabs(shell, indices) : draw_drawer_tabs(shell, indices);
    if (dock == Dock::drawer && !shell.layout.drawer_open) return;

    Panel* panel = find_panel(editor, tab);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, dock == Dock::sidebar ? dp(12, 10) : dp(12, 6));
    const bool visible = begin_child(std::string(tab).c_str(), {}, true);
    ImGui::PopStyleVar();
    if (visible) panel->draw(editor);
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows)) shell.hovered_panel = panel;
    ImGui::EndChild();
}

}  // namespace trackwright
