#include "editor/ui/canvas/messages.h"

#include <algorithm>

#include "editor/ui/widgets/widgets.h"

namespace trackwright {
namespace {

double reading_time_s(const Message& message) {
    return (message.tone == Tone::warning ? 6 : 2) + static_cast<double>(message.text.size()) / 20;
}

}  // namespace

void floating_card(const char* id, Vec2 corner, Vec2 size, Vec2 padding, bool has_controls,
                   const std::function<void()>& draw) {
    corner = {std::round(corner.x), std::round(corner.y)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const int spread : {1, 3, 6}) {
        const Vec2 margin = vec(dp(spread, spread));
        const Vec2 drop{0, dp(spread / 2.0)};
        list.AddRectFilled(im(corner - margin + drop), im(corner + size + margin + drop), 0x18000000, dp(9 + spread));
    }
    ImGui::SetCursorScreenPos(im(corner));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::raised);
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, dp(9));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
    begin_child(id, im(size), true,
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                    (has_controls ? 0 : ImGuiWindowFlags_NoInputs));
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    draw();
    ImGui::EndChild();
}

CardResult message_card(const char* id, const Message& message, const std::vector<std::string>& buttons,
                        bool dismissable, Vec2 at, double anchor_y, double room) {
    const float line = ImGui::GetFrameHeight();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float text_left = dp(36);
    float controls = dismissable ? line + gap : 0;
    for (const std::string& text : buttons) controls += button_width(text) + gap;
    const float wrap = std::max(std::min(static_cast<float>(room) - dp(60), dp(760)) - text_left - controls, dp(120));
    const Vec2 text = vec(ImGui::CalcTextSize(message.text.c_str(), nullptr, false, wrap));
    const Vec2 size{text_left + text.x + dp(14) + controls, std::max<double>(text.y + dp(22), line + dp(12))};

    CardResult result{.height = size.y};
    floating_card(id, at - Vec2{size.x / 2, size.y * anchor_y}, size, {}, controls > 0, [&] {
        draw_text(*ImGui::GetWindowDrawList(), vec(ImGui::GetWindowPos()) + Vec2{dp(19), size.y / 2},
                  tone_icon(message.tone), tone_colour(message.tone), Font::body, {0.5, 0.5});
        ImGui::SetCursorPos(im({text_left, std::round((size.y - text.y) / 2)}));
        ImGui::PushTextWrapPos(text_left + wrap);
        label(message.text);
        ImGui::PopTextWrapPos();
        Vec2 next{size.x - controls, std::round((size.y - line) / 2)};
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            ImGui::SetCursorPos(im(next));
            if (button(buttons[i], i == 0 ? ButtonLook::primary : ButtonLook::normal))
                result.pressed = static_cast<int>(i);
            next.x += button_width(buttons[i]) + gap;
        }
        if (!dismissable) return;
        ImGui::SetCursorPos(im(next));
        result.dismissed = icon_button(icon::close, "Dismiss");
    });
    return result;
}

void draw_messages(Workspace& workspace, Vec2 foot, double room) {
    std::vector<Message>& messages = workspace.messages;
    for (std::size_t i = messages.size(); i-- > 0;) {
        Message& message = messages[i];
        // The first frame's time passed before the message was there.
        message.shown_s += message.shown_s == 0 ? 1e-6 : ImGui::GetIO().DeltaTime;
        const bool stays = message.tone == Tone::error;
        const double left_s = reading_time_s(message) - message.shown_s;
        if (stays || left_s > 0) {
            if (!stays) redraw_in(left_s);
            const CardResult card =
                message_card(("message " + std::to_string(i)).c_str(), message, {}, stays, foot, 1, room);
            foot.y -= card.height + dp(8);
            if (!card.dismissed) continue;
        }
        messages.erase(messages.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace trackwright
