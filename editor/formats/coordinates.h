// The one transform between a picture and a game. Exports apply it, and imports apply its inverse.
#pragma once

#include "editor/formats/affine.h"
#include "runtime/level/level.h"

namespace trackwright {

/// A game that shows the picture narrower than this is taken to count in world units, not pixels.
inline constexpr double least_game_px = 100;

/// Of `art` in the game, when the game counts in pixels.
[[nodiscard]] Vec2 resized_size(const Coordinates& coordinates, const Art& art);

/// From `level`'s picture to the game. It never turns or shears. Cells without a size are the level's own.
[[nodiscard]] Affine to_game(const Coordinates& coordinates, const Level& level);

/// Throws InputError for the first fault in these settings.
void check_settings(ExportSettings settings);

}  // namespace trackwright
