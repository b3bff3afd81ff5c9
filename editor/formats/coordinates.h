// The one transform between a picture and a game. Exports apply it, and imports apply its inverse.
#pragma once

#include "editor/formats/affine.h"
#include "runtime/level/level.h"

namespace trackwright {

/// Of `art` in the game, when the game counts in pixels.
[[nodiscard]] Vec2 resized_size(const Coordinates& coordinates, const Art& art);

/// From `level`'s picture to the game. It never turns or shears. Cells without a size are the level's own.
[[nodiscard]] Affine to_game(const Coordinates& coordinates, const Level& level);

/// Throws InputError for the first fault in these settings.
void check_settings(ExportSettings settings);

}  // namespace trackwright
