#include "runtime/sim/spatial_grid.h"

namespace trackwright {

void SpatialGrid::keep(std::uint32_t index, const Block& block) {
    blocks_[index] = block;
    std::uint8_t left = UINT8_MAX;
    std::uint8_t top = UINT8_MAX;
    std::uint8_t right = 0;
    std::uint8_t bottom = 0;
    std::uint8_t reach = 0;
    for (std::uint32_t i = 0; i < block_size; ++i) {
        const std::uint8_t empty = block.reaches[i] == 0 ? UINT8_MAX : 0;
        left = lesser<std::uint8_t>(left, block.columns[i] | empty);
        top = lesser<std::uint8_t>(top, block.rows[i] | empty);
        right = greater(right, block.columns[i]);
        bottom = greater(bottom, block.rows[i]);
        reach = greater(reach, block.reaches[i]);
    }
    bounds_[index] = {};
    widen(index, left - reach, top - reach, right + reach, bottom + reach);
}

void SpatialGrid::add(Disc disc) {
    const std::uint32_t index = count_ / block_size;
    const std::uint32_t item = count_++ % block_size;
    if (index == blocks_.size()) {
        blocks_.emplace_back();
        bounds_.emplace_back();
    }
    if (!frame_.holds(disc.centre)) return;
    blocks_[index].held |= std::uint64_t{1} << item;
    blocks_[index].put(item, frame_, disc);
    const auto [column, row, reach] = frame_.square(disc.centre, disc.radius);
    widen(index, column - reach, row - reach, column + reach, row + reach);
}

void SpatialGrid::widen(std::uint32_t index, int left, int top, int right, int bottom) {
    const auto side = [](int stretch) { return static_cast<std::int16_t>(side_bias + stretch); };
    const Bounds box{{side(-left), side(-top), side(right), side(bottom)}};
    bounds_[index].widen(box);
    used_.widen(box);
}

}  // namespace trackwright
