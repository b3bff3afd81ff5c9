#pragma once

#include <optional>
#include <string>

#include "editor/formats/export/format.h"
#include "editor/formats/export/game_map.h"
#include "tracer/picture/image.h"

namespace trackwright {

/// The level's picture, upright. Empty when the job wants none, or when it cannot be read: then `exported` has a note.
[[nodiscard]] std::optional<Image> art_for(const ExportJob& job, Exported& exported);

/// `art` at `size`, to the nearest pixel.
[[nodiscard]] Image art_at_size(Image art, Vec2 size);

/// Adds a PNG that covers `map` pixel for pixel, and gives its file name. Empty when there is none.
[[nodiscard]] std::string add_art_file(const ExportJob& job, const GameMap& map, Exported& exported);

}  // namespace trackwright
