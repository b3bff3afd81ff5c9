// The parts of the editor that panels have no need of.
#pragma once

#include <memory>
#include <vector>

#include "editor/files/art_watcher.h"
#include "editor/files/level_keeper.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/dialogs/dialog_stack.h"
#include "editor/ui/shell/panel_table.h"

namespace trackwright {

struct Cue;

/// Sizes are before `dp`.
struct Layout {
    double sidebar_width = 340;
    double drawer_height = 250;
    bool sidebar_open = true;
    bool drawer_open = false;
    std::string_view sidebar_tab;
    std::string_view drawer_tab;
};

struct Shell {
    Layout layout;
    std::vector<std::unique_ptr<Panel>> panels;  ///< In step with `all_panels`, or empty without a level.
    Panel* hovered_panel = nullptr;
    Canvas canvas;
    std::optional<Toolbox> toolbox;        ///< While a level is open.
    std::unique_ptr<Panel> welcome;        ///< While none is.
    std::shared_ptr<const Cue> run_aside;  ///< The user's last playtest, once it is stopped or another is shown.

    std::vector<OpenDialog> dialogs;
    int dialogs_opened = 0;
    std::vector<EditorTask> tasks;
    bool quitting = false;

    LevelKeeper keeper;
    ArtWatcher art_watcher;
    RecoveryWriter recovery;
    Background<std::vector<Message>> exporting;  ///< What the last save set off. Wait for it before leaving the level.
};

/// The whole of one frame, between Window::begin_frame and end_frame.
void draw_editor(Editor& editor);

/// Runs what was left for `later`.
void run_tasks(Editor& editor);

/// A part of the current ImGui window that does not scroll. `box` is on screen.
void region(const char* id, Box box, const std::function<void()>& draw);

[[nodiscard]] std::unique_ptr<Panel> make_welcome();

/// Each fills the current ImGui window.
void draw_toolbar(Editor& editor);
void draw_dock(Editor& editor, Dock dock);

/// Of the drawer's row of tabs, before `dp`.
inline constexpr double drawer_tabs_height = 36;

/// The file's name, or the level's until it has one.
[[nodiscard]] std::string document_title(const Editor& editor);

}  // namespace trackwright
