#pragma once

#include <optional>
#include <string>

#include "runtime/base/unknown_keys.h"
#include "runtime/geometry/vec2.h"

namespace trackwright {

enum class GameUnits {
    pixels,
    fractions,  ///< 0 to 1 across the picture.
    cells,      ///< Column and row. A cell's centre has whole numbers.
};

/// How another game's coordinates lie on the picture. Exports apply this, and imports undo it.
struct Coordinates {
    GameUnits units = GameUnits::pixels;
    double width = 0;  ///< Of the picture in the game. 0: as the other side implies, or unchanged.
    double height = 0;
    bool y_up = false;
    bool centred = false;
    Vec2 offset;
    bool reversed = false;
    UnknownKeys unknown;
    bool operator==(const Coordinates&) const = default;
};

/// One way in which a level goes into a game.
struct ExportSettings {
    std::string format = "json";
    std::string path;      ///< Kept like `Art::path`. Only a request: a level may come from anyone.
    bool on_save = false;  ///< Likewise.
    std::string route;     ///< Empty: all.
    Coordinates coordinates;
    double tolerance_px = 0.25;
    double spacing_px = 0;  ///< 0: as few points as the tolerance allows.
    std::optional<int> decimals;
    UnknownKeys unknown;
    bool operator==(const ExportSettings&) const = default;
};

}  // namespace trackwright
