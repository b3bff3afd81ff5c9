#include "runtime/sim/spatial_grid.h"

namespace trackwright {

void SpatialGrid::fill_block(std::uint32_t index, const Square* squares, std::uint32_t count) {
    Block& block = blocks_[index] = {};
    std::uint64_t rows = 0;
    std::uint64_t columns = 0;
    for (std::uint64_t i = 0, bit = 1; i < count; ++i, bit *= 2) {
        const Square square = squares[i];
        block.above[square.row + 1] |= bit;
        block.left_of[square.column + 1] |= bit;
        rows |= std::uint64_t{1} << square.row;
        columns |= std::uint64_t{1} << square.column;
    }
    std::uint64_t above = 0;
    std::uint64_t left_of = 0;
#pragma GCC unroll 32
    for (int line = 1; line <= max_side; ++line) {
        block.above[line] = above |= block.above[line];
        block.left_of[line] = left_of |= block.left_of[line];
    }
    bounds_[index] = {};
    widen(index, rows, columns);
}

void SpatialGrid::add(Vec2 at) {
    const std::uint32_t index = count_ / block_size;
    const std::uint64_t bit = std::uint64_t{1} << (count_++ % block_size);
    if (index == blocks_.size()) {
        blocks_.emplace_back();
        bounds_.emplace_back();
    }
    const Square square = frame_.square_of(at);
    if (square.row == max_side) return;
    blocks_[index].latecomers |= bit;
    widen(index, std::uint64_t{1} << square.row, std::uint64_t{1} << square.column);
}

void SpatialGrid::widen(std::uint32_t index, std::uint64_t rows, std::uint64_t columns) {
    for (Bounds* bounds : {&bounds_[index], &used_}) {
        bounds->rows |= static_cast<std::uint32_t>(rows);
        bounds->columns |= static_cast<std::uint32_t>(columns);
    }
}

}  // namespace trackwright
