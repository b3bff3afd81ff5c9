#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/file_flow.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/icons.h"

namespace trackwright {
namespace {

using Actions = std::vector<Action>;

constexpr bool group = true;

bool always(const Editor& /*editor*/) { return true; }

Actions file_actions() {
    return {
        {"File", "Open…", "Ctrl+O", icon::folder_open, choose_and_open, always},
        {"File", "Save", "Ctrl+S", icon::save, [](Editor& editor) { save_document(editor); }, {}, {}, group},
        {"File", "Save as…", "Ctrl+Shift+S", "", [](Editor& editor) { save_document_as(editor); }},
        {"File", "Close the level", "Ctrl+W", "", close_level, {}, {}, group},
        {"File", "Quit", "Ctrl+Q", "", quit_editor, always},
    };
}

Actions edit_actions() {
    return {
        {"Edit", "Undo", "Ctrl+Z", icon::undo, [](Editor& editor) { editor.document.undo(); },
         [](const Editor& editor) { return !editor.document.undo_name().empty(); }},
        {"Edit", "Redo", "Ctrl+Shift+Z Ctrl+Y", icon::redo, [](Editor& editor) { editor.document.redo(); },
         [](const Editor& editor) { return !editor.document.redo_name().empty(); }},
    };
}

Actions play_actions() { return {}; }

Actions view_actions() {
    return {
        {"View",
         "Show the drawer",
         "Ctrl+J",
         "",
         [](Editor& editor) { editor.shell->layout.drawer_open = !editor.shell->layout.drawer_open; },
         {},
         [](const Editor& editor) { return editor.shell->layout.drawer_open; },
         group},
    };
}

}  // namespace

const std::vector<Action>& all_actions() {
    static const Actions actions = [] {
        Actions all;
        for (const Actions& part : {file_actions(), edit_actions(), play_actions(), view_actions()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return actions;
}

}  // namespace trackwright
