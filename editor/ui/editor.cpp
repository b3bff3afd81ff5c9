#include "editor/ui/editor.h"

#include "editor/model/playtest.h"
#include "editor/ui/platform/window.h"
#include "editor/ui/shell/file_flow.h"
#include "editor/ui/shell/shell.h"

namespace trackwright {

Editor::Editor() : shell(std::make_unique<Shell>()) {}
Editor::~Editor() = default;

void later(Editor& editor, EditorTask task) {
    editor.shell->tasks.push_back(std::move(task));
    wake_window();
}

void show_panel(Editor& editor, std::string_view title) {
    Layout& layout = editor.shell->layout;
    for (const PanelEntry& entry : all_panels()) {
        if (entry.title != title) continue;
        (entry.dock == Dock::sidebar ? layout.sidebar_tab : layout.drawer_tab) = entry.title;
        (entry.dock == Dock::sidebar ? layout.sidebar_open : layout.drawer_open) = true;
    }
}

Panel* find_panel(Editor& editor, std::string_view title) {
    for (std::size_t i = 0; i < editor.shell->panels.size(); ++i) {
        if (all_panels()[i].title == title) return editor.shell->panels[i].get();
    }
    return nullptr;
}

void go_to(Editor& editor, Vec2 on_map) {
    View& view = editor.view;
    const Box comfortable = Box{view.corner, view.size}.grown(view.fitted ? 0 : -60 * view.density);
    if (!comfortable.holds(view.to_screen(on_map))) view.centre_on(on_map);
    editor.shell->canvas.beacon = {on_map};
    redraw_in();
}

void go_to(Editor& editor, std::string_view place) {
    for (std::size_t i = 0; i < editor.shell->panels.size(); ++i) {
        if (!editor.shell->panels[i]->reveal(editor, place)) continue;
        show_panel(editor, all_panels()[i].title);
        return;
    }
}

void open_file(Editor& editor, const std::filesystem::path& file) {
    later(editor, [file](Editor& in) { open_any_file(in, file); });
}

void open_unsaved(Editor& editor, Level level) { replace_level(editor, {std::move(level), {}, false}); }

}  // namespace trackwright
