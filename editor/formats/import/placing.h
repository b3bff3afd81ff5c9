// From a drawing's coordinates onto a level's picture.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/formats/import/drawing.h"
#include "runtime/level/level.h"

namespace trackwright {

struct ImportSettings {
    Coordinates coordinates;  ///< Of the game. While they place nothing, the drawing's own picture says where it lies.
    std::string route;        ///< Empty: all.
    bool replace = false;     ///< The level's routes go.
    bool operator==(const ImportSettings&) const = default;
};

struct Imported {
    Level level;
    std::size_t first_route = 0;  ///< Of those that are new.
    std::vector<std::string> notes;
};

/// The picture that the drawing shows under its routes, or else a blank map of the drawing's size.
[[nodiscard]] Art art_of(const Drawing& drawing, const Coordinates& coordinates);

/// Throws InputError when the routes are past a level's limits.
[[nodiscard]] Imported import_routes(Level level, const Drawing& drawing, const ImportSettings& settings);

}  // namespace trackwright
