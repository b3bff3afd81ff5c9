#include <array>

#include "runtime/level/level_fields.h"

namespace trackwright {

std::span<const std::string_view> names_of(GameUnits /*units*/) {
    static constexpr std::array<std::string_view, 3> names{"pixels", "fractions", "cells"};
    return names;
}

Record record_of(Coordinates& coordinates) {
    return {{{"units", &coordinates.units, {.help = "Pixels, 0 to 1 across the picture, or column and row."}},
             {"width",
              &coordinates.width,
              {.help = "Of the picture in the game, in pixels or cells. 0: keep its shape.", .max = max_coordinate_px}},
             {"height",
              &coordinates.height,
              {.help = "Of the picture in the game, in pixels or cells. 0: keep its shape.", .max = max_coordinate_px}},
             {"y_up", &coordinates.y_up, {.help = "y grows upwards, from the bottom edge."}},
             {"centred", &coordinates.centred, {.help = "The origin is the middle of the picture."}},
             {"offset", &coordinates.offset, {.help = "Added last, in the game's units.", .min = -1e6, .max = 1e6}},
             {"reversed", &coordinates.reversed, {.help = "Points run from the exit to the spawn."}}},
            &coordinates.unknown};
}

Record record_of(ExportSettings& settings) {
    return {{{"format", &settings.format, {.help = "What to write, as for export --to.", .required = true}},
             {"path", &settings.path, {.help = "Where to write it, relative to the level.", .unit = "path"}},
             {"on_save",
              &settings.on_save,
              {.help = "Export again at each save, once this computer has exported there by hand."}},
             {"route", &settings.route, {.help = "The one route to export. Empty: all.", .refers_to = "route"}},
             {"coordinates", &settings.coordinates, {.help = "How the game's coordinates lie on the picture."}},
             {"tolerance_px",
              &settings.tolerance_px,
              {.help = "How far straight pieces may stray from the curve.", .unit = "px", .min = 0.01, .max = 1000}},
             {"spacing_px",
              &settings.spacing_px,
              {.help = "Points at even steps of about this length. 0: as few as the tolerance allows.",
               .unit = "px",
               .max = max_coordinate_px}},
             {"decimals",
              &settings.decimals,
              {.help = "Places after the point. Unset: enough for a hundredth of a pixel.", .max = 9}}},
            &settings.unknown};
}

}  // namespace trackwright
