// Opening, saving and closing, with the questions that keep work from being lost.
#pragma once

#include "editor/files/level_keeper.h"
#include "editor/ui/editor.h"

namespace trackwright {

/// Asks about unsaved changes first.
void replace_level(Editor& editor, Opening opening, EditorTask then = {});
void close_level(Editor& editor);
void quit_editor(Editor& editor);

/// A picture or a level replaces the open level. A campaign, a replay or a drawing of routes goes to its own tool.
void open_any_file(Editor& editor, const std::filesystem::path& file);
void choose_and_open(Editor& editor);
/// `then` runs only once the level is safely on disk.
void save_document(Editor& editor, const EditorTask& then = {});
void save_document_as(Editor& editor, const EditorTask& then = {});

/// Offers the newest work that a crash left behind, if there is any.
void offer_rescue(Editor& editor);

/// To the panel under the pointer, or else opened.
void take_dropped_file(Editor& editor, const std::filesystem::path& file);

}  // namespace trackwright
