#pragma once

#include <filesystem>

#include "editor/ui/editor.h"

namespace trackwright {

/// Edits the campaign in `file`. Throws InputError when it cannot be read.
void edit_campaign(Editor& editor, const std::filesystem::path& file);

/// "New…" and "Edit…", side by side.
void campaign_buttons(Editor& editor);

}  // namespace trackwright
