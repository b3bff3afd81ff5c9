#include <functional>

#include "editor/formats/coordinates.h"
#include "editor/formats/writers/writers.h"
#include "runtime/base/input_error.h"
#include "runtime/level/cells.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

std::function<bool(Vec2)> buildable_test(const Level& level) {
    if (level.ground.placement == Placement::free && !level.ground.maze) {
        return [footing = FootingMap(level)](Vec2 point) { return footing.at(point, 0) == Footing::buildable; };
    }
    Cells cells = derive_cells(level);
    if (level.ground.placement == Placement::pads && !level.ground.maze) {
        std::ranges::fill(cells.footing, Footing::blocked);
        for (const Vec2 pad : level.ground.pads) {
            if (const auto cell = cells.layout.cell_at(pad))
                cells.footing[cells.layout.index(*cell)] = Footing::buildable;
        }
    }
    return [cells = std::move(cells)](Vec2 point) {
        const std::optional<Cell> cell = cells.layout.cell_at(point);
        return cell && cells.at(*cell) == Footing::buildable;
    };
}

}  // namespace

Exported write_mask(const ExportJob& job) {
    const Coordinates& asked = job.settings.coordinates;
    const bool in_cells = asked.units == GameUnits::cells;
    const Coordinates frame{in_cells ? GameUnits::cells : GameUnits::pixels, asked.width, asked.height};
    const CellLayout cells = cell_layout(job.level);
    const Vec2 size = in_cells && asked.width == 0 && asked.height == 0 ? Vec2{1.0 * cells.columns, 1.0 * cells.rows}
                                                                        : resized_size(frame, job.level.art);
    const Affine to_picture = inverse(to_game(frame, job.level)) * translation(in_cells ? Vec2{} : Vec2{0.5, 0.5});
    const auto side = [](double length) { return std::max(static_cast<int>(std::min(length + 0.5, 1e9)), 1); };
    Image mask{side(size.x), side(size.y)};
    naming("the mask", [&] { check_picture_size(mask.width, mask.height); });

    const auto is_buildable = buildable_test(job.level);
    mask.rgba.resize(std::size_t{4} * mask.width * mask.height, 255);
    auto pixel = mask.rgba.begin();
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x, pixel += 4) {
            if (!is_buildable(to_picture.of_point({1.0 * x, 1.0 * y}))) std::fill_n(pixel, 3, 0);
        }
    }
    Exported exported{encode_png(mask)};
    if (asked.y_up || asked.centred || asked.offset != Vec2{}) {
        exported.notes.emplace_back("A mask lies as the art does: y up, the centre and the offset do not change it.");
    }
    return exported;
}

}  // namespace trackwright
