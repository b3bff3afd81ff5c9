#pragma once

#include "editor/ui/editor.h"

namespace trackwright {

void open_export_dialog(Editor& editor);

/// With no level open, it starts one.
void open_import_dialog(Editor& editor);

/// Repeats the exports that the level asks for at each save, and says how they went.
void export_after_save(Editor& editor);

}  // namespace trackwright
