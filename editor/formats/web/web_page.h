// One HTML file that plays a level or a campaign, offline.
#pragma once

#include <filesystem>

#include "editor/formats/export/format.h"

namespace trackwright {

/// False in a build made without Emscripten. Then the writers throw InputError.
[[nodiscard]] bool has_browser_player();

/// A picture that cannot be read is left out, with a note. Throws InputError for a level that cannot be played.
[[nodiscard]] Exported write_web(const ExportJob& job);
[[nodiscard]] Exported write_web_campaign(const std::filesystem::path& campaign);

}  // namespace trackwright
