#pragma once

// Ways over a grid of cells, which are named by `CellLayout::index`.
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/level/cells.h"
#include "runtime/sim/track.h"

namespace trackwright {

using Cellway = std::vector<std::uint32_t>;
/// By cell: how many times dearer it is to enter than a plain one. 0: closed.
using Tolls = std::vector<std::uint8_t>;

/// The cheapest way to any of `goals`, both ends included, by A*. It moves in eight directions but never cuts the
/// corner of a closed cell. Empty when there is none.
[[nodiscard]] Cellway find_way(const CellLayout& layout, const Tolls& tolls, std::uint32_t start,
                               std::span<const std::uint32_t> goals);

/// By cell: a number shared by just those that it connects to. 0: closed.
[[nodiscard]] std::vector<std::uint32_t> connected_regions(const CellLayout& layout, const Tolls& tolls);

/// Through the cells' centres, with each turn rounded inside its own cell.
[[nodiscard]] Track smoothed(const CellLayout& layout, const Cellway& way);

[[nodiscard]] std::uint32_t nearest_cell(const CellLayout& layout, Vec2 point);

[[nodiscard]] inline Vec2 centre_of(const CellLayout& layout, std::uint32_t cell) {
    return layout.centre(layout.cell(cell));
}

}  // namespace trackwright
