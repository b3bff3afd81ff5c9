#include "editor/formats/coordinates.h"

#include "runtime/base/input_error.h"
#include "runtime/fields/walk.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_fields.h"

namespace trackwright {

Vec2 resized_size(const Coordinates& coordinates, const Art& art) {
    if (coordinates.width > 0 && coordinates.height > 0) return {coordinates.width, coordinates.height};
    if (coordinates.width > 0) return art.size() * (coordinates.width / art.width);
    return coordinates.height > 0 ? art.size() * (coordinates.height / art.height) : art.size();
}

Affine to_game(const Coordinates& coordinates, const Level& level) {
    const bool in_cells = coordinates.units == GameUnits::cells;
    Vec2 size = coordinates.units == GameUnits::fractions ? Vec2{1, 1} : resized_size(coordinates, level.art);
    Affine affine = stretching(level.art.size(), size);
    if (in_cells && coordinates.width == 0 && coordinates.height == 0) {
        const CellLayout cells = cell_layout(level);
        size = {static_cast<double>(cells.columns), static_cast<double>(cells.rows)};
        affine = scaling(Vec2{1, 1} / cells.cell_px) * translation(-cells.origin);
    }
    if (coordinates.y_up) affine = translation({0, size.y}) * scaling({1, -1}) * affine;
    const Vec2 origin = coordinates.centred ? size / 2 : in_cells ? Vec2{0.5, 0.5} : Vec2{};
    return translation(coordinates.offset - origin) * affine;
}

void check_settings(ExportSettings settings) {
    for (const Fault& fault : find_faults(&settings, {"route"})) throw InputError(fault.place, fault.cause);
    for (const double side : {settings.coordinates.width, settings.coordinates.height}) {
        if (side > 0 && side < 0.001) throw InputError("coordinates", "the size is below the limit of 0.001");
    }
}

}  // namespace trackwright
