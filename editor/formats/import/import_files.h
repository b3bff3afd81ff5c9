// The whole of the `import` command, apart from its printing.
#pragma once

#include <filesystem>
#include <string>

#include "editor/formats/import/placing.h"
#include "tracer/trace.h"

namespace trackwright {

struct ImportJob {
    std::string source_name;  ///< For messages.
    std::string source_bytes;
    std::filesystem::path folder;  ///< That names inside the source are relative to.
    std::filesystem::path art;     ///< Empty: the level's, or the one that the source shows.
    std::filesystem::path level;
    ImportSettings settings;
    bool add = false;  ///< An existing level is changed only with this, or with `settings.replace`.
    bool snap = false;
};

/// Moves the new routes onto the middle of the road.
[[nodiscard]] Imported snapped(Imported imported, const RoadAnalysis& roads);

/// Each saves the level, or throws InputError and leaves it as it was.
Imported import_route_file(const ImportJob& job);
Imported import_wave_file(const ImportJob& job);

}  // namespace trackwright
