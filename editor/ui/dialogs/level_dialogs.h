#pragma once

#include "editor/ui/editor.h"

namespace trackwright {

void open_blank_level_dialog(Editor& editor);
void open_paint_dialog(Editor& editor);

void choose_art(Editor& editor);
/// Throws InputError, and then changes nothing, when the file is not a picture.
void link_art(Editor& editor, const std::filesystem::path& file);

/// In palette.cpp.
void open_palette(Editor& editor);
void open_shortcut_sheet(Editor& editor);

}  // namespace trackwright
