#pragma once

#include <vector>

#include "editor/ui/dialogs/dialog.h"

namespace trackwright {

struct OpenDialog {
    Dialog dialog;
    int number = 0;  ///< Tells it from every other, for ImGui.
    bool closed = false;
};

/// Draws the editor's open dialogs, the newest on top.
void draw_dialogs(Editor& editor);

}  // namespace trackwright
