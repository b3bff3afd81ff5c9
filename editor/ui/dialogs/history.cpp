#include "editor/ui/dialogs/history.h"

#include "editor/model/history.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/widgets/widgets.h"

namespace trackwright {
namespace {

struct HistoryDialog {
    Cached<History> steps;
    bool scrolls = true;

    bool operator()(Editor& editor) {
        const History& history = steps.get(editor.document.revision(), [&] { return history_of(editor.document); });
        std::size_t wanted = history.done;
        begin_child("steps", {0, -dialog_footer_height()});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        for (std::size_t done = 0; done <= history.names.size(); ++done) {
            const bool undone = done > history.done;
            ImGui::PushID(static_cast<int>(done));
            if (list_item(done == 0 ? "The start" : history.names[done - 1], done == history.done,
                          undone ? icon::undo : icon::check, undone ? "undone" : "")) {
                wanted = done;
            }
            ImGui::PopID();
            if (done == history.done && scrolls) ImGui::SetScrollHereY();
        }
        ImGui::PopStyleVar();
        ImGui::EndChild();
        const bool up = wanted > 0 && take_key("Up");
        const bool down = take_key("Down");
        scrolls = up || down || ImGui::IsWindowAppearing();
        if (up || down) wanted = up ? wanted - 1 : wanted + 1;
        if (wanted != history.done) later(editor, [wanted](Editor& in) { go_to_step(in.document, wanted); });
        return dialog_buttons({"Done"}) < 0;
    }
};

}  // namespace

void open_history(Editor& editor) {
    open_dialog(editor, {.title = "History", .size = {320, 520}, .draw = HistoryDialog(), .beside_the_map = true});
}

}  // namespace trackwright
