// Modal dialogs. One may open another, which covers it until it closes.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "editor/files/folder_listing.h"
#include "editor/ui/editor.h"

namespace trackwright {

struct Dialog {
    std::string title;
    Vec2 size{440, 0};                  ///< Before `dp`, and kept within the window. A height of 0 fits the contents.
    std::function<bool(Editor&)> draw;  ///< Returns false to close. Escape closes it too.
    bool beside_the_map = false;        ///< At the right, and dimming nothing, so that what it does can be seen.
};

void open_dialog(Editor& editor, Dialog dialog);

/// The height to leave for `dialog_buttons` under contents that fill a dialog.
[[nodiscard]] float dialog_footer_height();
/// A row at the right. The last is the main one, which Enter presses too. Returns the index pressed, or -1.
int dialog_buttons(const std::vector<std::string>& labels, bool main_enabled = true);

struct Answer {
    std::string label;
    EditorTask run;  ///< Between frames. It may be empty, and may throw InputError.
};
/// The last answer is the main one. Escape gives none.
void ask(Editor& editor, std::string title, std::string question, std::vector<Answer> answers);

struct FileRequest {
    std::string title;
    std::vector<std::string> extensions;  ///< Such as ".json". Empty: any file. Saving adds the first to a bare name.
    bool saving = false;
    std::filesystem::path start;  ///< A folder, or a file to suggest. Empty: beside the level.
    bool asks_to_replace = true;  ///< When saving over a file.
};
/// `chosen` runs between frames, and may throw InputError.
void choose_file(Editor& editor, FileRequest request,
                 std::function<void(Editor&, const std::filesystem::path&)> chosen);

}  // namespace trackwright
