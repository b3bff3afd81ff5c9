// The two things that open a window. Each throws InputError for a bad file, and then for a missing display.
#pragma once

#include <filesystem>

namespace trackwright {

/// On a level or a picture, or on the welcome screen when `file` is empty.
void run_editor(const std::filesystem::path& file);

/// A level or a campaign, without the editor.
void run_player(const std::filesystem::path& file);

}  // namespace trackwright
