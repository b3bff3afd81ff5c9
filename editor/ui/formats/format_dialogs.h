#pragma once

#include "editor/ui/editor.h"

namespace trackwright {

void open_export_dialog(Editor& editor);

/// With no level open, it starts one.
void open_import_dialog(Editor& editor);
/// The same, with its source chosen.
void import_routes_from(Editor& editor, const std::filesystem::path& file);

/// Repeats, in the background, the exports that the level asks for at each save.
void export_after_save(Editor& editor);
/// Each frame: says how they went.
void report_exports(Editor& editor);

}  // namespace trackwright
