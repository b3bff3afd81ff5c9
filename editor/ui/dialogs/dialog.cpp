#include <imgui_internal.h>

#include "editor/ui/platform/input_queue.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"

namespace trackwright {
namespace {

void place_dialog(const Dialog& dialog) {
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const Vec2 most = screen - vec(dp(32, 32));
    const Vec2 size{std::min<double>(dp(dialog.size.x), most.x), std::min<double>(dp(dialog.size.y), most.y)};
    ImGui::SetNextWindowSize(im(size));
    ImGui::SetNextWindowSizeConstraints({0, 0}, im(most));
    const Vec2 middle{dialog.beside_the_map ? screen.x - size.x / 2 - dp(10) : screen.x / 2, screen.y / 2};
    ImGui::SetNextWindowPos(im(middle), ImGuiCond_Always, {0.5, 0.5});
}

bool draw_title(const std::string& title) {
    label(elided(title, ImGui::GetContentRegionAvail().x - dp(36), Font::heading), colour::text, Font::heading);
    same_line_right(ImGui::GetFrameHeight());
    return !icon_button(icon::close, "Close", false, "Escape");
}

bool clicked_outside() {
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
           !ImGui::IsWindowHovered(ImGuiHoveredFlags_RootAndChildWindows |
                                   ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

void draw_from(Editor& editor, std::size_t index) {
    std::vector<OpenDialog>& dialogs = editor.shell->dialogs;
    if (index >= dialogs.size()) return;
    OpenDialog& open = dialogs[index];
    const std::string id = "dialog " + std::to_string(open.number);
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
    place_dialog(open.dialog);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, open.dialog.title.empty() ? dp(10, 10) : dp(20, 18));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool shown = ImGui::BeginPopupModal(
        id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (!shown) return;
    const bool covered = index + 1 < dialogs.size();
    const bool has_open_list = !covered && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    hold_back_keys(covered);
    if (has_open_list && take_key_while_typing("Escape")) ImGui::ClosePopupToLevel(static_cast<int>(index) + 1, true);
    hold_back_keys(covered || has_open_list);
    const bool kept = open.dialog.title.empty() ? !clicked_outside() : draw_title(open.dialog.title);
    open.closed = !open.dialog.draw(editor) || !kept || take_key_while_typing("Escape");
    draw_from(editor, index + 1);
    if (open.closed) {
        ImGui::CloseCurrentPopup();
        let_focus_settle();
    }
    ImGui::EndPopup();
}

}  // namespace

void draw_dialogs(Editor& editor) {
    draw_from(editor, 0);
    // Fading in would need frames that nothing else asks for.
    std::vector<OpenDialog>& dialogs = editor.shell->dialogs;
    if (!dialogs.empty()) ImGui::GetCurrentContext()->DimBgRatio = dialogs.back().dialog.beside_the_map ? 0 : 1;
    std::erase_if(dialogs, [](const OpenDialog& open) { return open.closed; });
}

void open_dialog(Editor& editor, Dialog dialog) {
    let_focus_settle();
    later(editor, [dialog = std::move(dialog)](Editor& in) {
        in.shell->dialogs.push_back({dialog, ++in.shell->dialogs_opened});
    });
}

float dialog_footer_height() { return ImGui::GetFrameHeight() + dp(4) + 2 * ImGui::GetStyle().ItemSpacing.y; }

int dialog_buttons(const std::vector<std::string>& labels, bool main_enabled) {
    const auto width_of = [](const std::string& text) { return std::max(button_width(text), dp(84)); };
    float width = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& text : labels) width += width_of(text) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy(dp(0, 4));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
    int pressed = -1;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const bool main = i + 1 == labels.size();
        if (i > 0) ImGui::SameLine();
        ImGui::BeginDisabled(main && !main_enabled);
        const bool clicked = button(labels[i], main ? ButtonLook::primary : ButtonLook::normal, width_of(labels[i]));
        ImGui::EndDisabled();
        if (clicked || (main && main_enabled && take_key("Enter"))) pressed = static_cast<int>(i);
    }
    return pressed;
}

void ask(Editor& editor, std::string title, std::string question, std::vector<Answer> answers) {
    std::vector<std::string> labels;
    labels.reserve(answers.size());
    for (const Answer& answer : answers) labels.push_back(answer.label);
    const auto draw = [question = std::move(question), answers = std::move(answers), labels](Editor& in) {
        paragraph(question);
        const int pressed = dialog_buttons(labels);
        if (pressed >= 0 && answers[pressed].run) later(in, answers[pressed].run);
        return pressed < 0;
    };
    open_dialog(editor, {std::move(title), {460, 0}, draw});
}

}  // namespace trackwright
