#include <chrono>
#include <utility>

#include "editor/ui/forms/campaign_dialog.h"
#include "editor/ui/launch.h"
#include "editor/ui/platform/window.h"
#include "editor/ui/shell/file_flow.h"
#include "editor/ui/shell/shell.h"
#include "runtime/base/input_error.h"
#include "runtime/play/campaign.h"

namespace trackwright {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::duration<double> disk_interval{0.5};

std::string window_title(const Editor& editor) {
    if (!editor.has_level) return "Trackwright";
    return (editor.document.modified() ? "*" : "") + document_title(editor) + (editor.playtest ? " (playing)" : "") +
           " - Trackwright";
}

void look_at_disk(Editor& editor) {
    if (!editor.has_level || editor.document.previewing()) return;
    editor.shell->art_watcher.look_at_disk();
    if (editor.shell->keeper.look_at_disk(editor)) wake_window();
}

void run_frames(Window& window, Editor& editor) {
    Clock::time_point looked = Clock::now();
    while (!editor.shell->quitting) {
        const bool due = window.wait(disk_interval.count());
        if (Clock::now() - looked >= disk_interval) {
            looked = Clock::now();
            look_at_disk(editor);
        }
        if (!due) continue;
        if (window.take_close_request()) later(editor, quit_editor);
        for (const std::filesystem::path& file : window.take_dropped_files()) {
            later(editor, [file](Editor& in) { take_dropped_file(in, file); });
        }
        window.begin_frame();
        draw_editor(editor);
        window.end_frame();
        window.set_title(window_title(editor));
    }
}

}  // namespace

void run_editor(const std::filesystem::path& file) {
    std::optional<Opening> opening;
    try {
        if (!file.empty()) opening = read_opening(file);
    } catch (const InputError&) {
        if (!is_campaign_file(file)) throw;
    }
    Window window("Trackwright");
    Editor editor;
    if (!opening && !file.empty()) edit_campaign(editor, file);
    if (opening) replace_level(editor, *std::exchange(opening, std::nullopt));
    run_tasks(editor);
    offer_rescue(editor);
    try {
        run_frames(window, editor);
    } catch (...) {
        editor.shell->recovery.flush(editor);
        throw;
    }
}

}  // namespace trackwright
