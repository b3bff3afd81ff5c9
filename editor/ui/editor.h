// The editor as panels, dialogs and actions see it. To add
//   a panel:   write a Panel, and list it in shell/panel_table.cpp;
//   an action: list it in shell/action_table.cpp, which feeds the menus, the keys, the palette and the shortcut sheet;
//   a dialog:  call `open_dialog`, `ask` or `choose_file` (dialogs/).
// Frames are drawn only after input: an animation calls `redraw_in`, and a Background job wakes the window itself.
// Nothing may throw through ImGui: put what can throw InputError in `attempt`, or in `later`.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/model/workspace.h"

struct ImDrawList;

namespace trackwright {

struct Editor;
struct Playtest;
struct Shell;

using EditorTask = std::function<void(Editor&)>;

/// A tab of the sidebar or the drawer. It is made afresh for each level that is opened.
class Panel {
public:
    virtual ~Panel() = default;
    /// Fills the current ImGui window, which is padded and scrolls.
    virtual void draw(Editor& editor) = 0;
    /// Every frame, shown or not, outside any ImGui window. It may throw InputError.
    virtual void update(Editor& /*editor*/) {}
    /// Every frame, over the map and under the HUD, through `editor.view`.
    virtual void draw_on_map(Editor& /*editor*/, ImDrawList& /*list*/) {}
    /// A count to show on the tab, when its text is not empty.
    virtual Message badge() const { return {}; }
    /// Selects a place in the level file, such as `waves[3].groups[0]`. False when that is not this panel's.
    virtual bool reveal(Editor& /*editor*/, std::string_view /*place*/) { return false; }
    /// Offered a file that is dropped on the panel. False leaves it to be opened. It may throw InputError.
    virtual bool take_file(Editor& /*editor*/, const std::filesystem::path& /*file*/) { return false; }
};

struct Editor : Workspace {
    Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    bool has_level = false;              ///< False on the welcome screen.
    std::unique_ptr<Playtest> playtest;  ///< Null while editing.
    std::unique_ptr<Shell> shell;        ///< The layout, the tools and the open dialogs.
};

/// Runs `task` after this frame is drawn, within `attempt`.
void later(Editor& editor, EditorTask task);

/// Brings a tab, such as "Waves", to the front.
void show_panel(Editor& editor, std::string_view title);
/// Null on the welcome screen.
[[nodiscard]] Panel* find_panel(Editor& editor, std::string_view title);

/// Brings a point of the map into view and marks it for a moment.
void go_to(Editor& editor, Vec2 on_map);
/// Shows the panel that has a place in the level file, such as a Problem's.
void go_to(Editor& editor, std::string_view place);

/// Opens a level, or starts one from a picture, after asking about unsaved changes.
void open_file(Editor& editor, const std::filesystem::path& file);
/// The same for a level that has no file yet.
void open_unsaved(Editor& editor, Level level);

}  // namespace trackwright
