#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// Finds the numbered items near a point. It is a bitmap index: for each 64 items, one word for each grid line says
/// which of them lie before that line, so four words give all those in a box, in order and without chasing pointers.
class SpatialGrid {
public:
    static constexpr int max_side = 32;

    /// Some rows and columns of the grid, a bit for each.
    struct Bounds {
        std::uint32_t rows = 0;
        std::uint32_t columns = 0;

        bool meets(Bounds other) const { return (rows & other.rows) != 0 && (columns & other.columns) != 0; }
    };

    /// A box, by the grid lines around it.
    struct Window {
        Bounds bounds;
        std::uint8_t top = 0;
        std::uint8_t bottom = 0;
        std::uint8_t left = 0;
        std::uint8_t right = 0;
    };

    SpatialGrid() = default;
    /// Items outside `size` are never found. With a `side` of 1, every search meets every other item.
    explicit SpatialGrid(Vec2 size, int side = max_side)
        : frame_{size, {(side - 0.01) / size.x, (side - 0.01) / size.y}} {}

    /// Empties the grid, and then holds items 0 to `count - 1` at the points that `locate(item)` gives, in that order.
    template <class Locate>
    void fill(std::size_t count, Locate locate) {
        count_ = static_cast<std::uint32_t>(count);
        blocks_.resize((count + block_size - 1) / block_size);
        bounds_.resize(blocks_.size());
        used_ = {};
        const Frame frame = frame_;  // A copy, which can stay in registers.
        std::array<Square, block_size> squares;
        for (std::uint32_t first = 0; first < count; first += block_size) {
            const std::uint32_t size = std::min(block_size, count_ - first);
            for (std::uint32_t i = 0; i < size; ++i) squares[i] = frame.square_of(locate(first + i));
            fill_block(first / block_size, squares.data(), size);
        }
    }

    /// One more item, with the next number.
    void add(Vec2 at);

    /// `centre` is inside the grid, or close by.
    Window window(Vec2 centre, double reach) const {
        const auto line = [](double place) {
            return static_cast<std::uint8_t>(
                std::clamp<std::int64_t>(static_cast<std::int64_t>(place), 0, max_side - 1));
        };
        const Vec2 middle{centre.x * frame_.scale.x, centre.y * frame_.scale.y};
        const Vec2 half = frame_.scale * std::min(reach, frame_.size.x + frame_.size.y);
        Window box{
            {}, line(middle.y - half.y), line(middle.y + half.y), line(middle.x - half.x), line(middle.x + half.x)};
        box.bounds = {(2U << box.bottom++) - (1U << box.top), (2U << box.right++) - (1U << box.left)};
        return box;
    }

    bool may_hold(const Window& window) const { return window.bounds.meets(used_); }

    /// Calls `visit` with each item in the window and perhaps others, lowest first. Returns a measure of the work done.
    template <class Visit>
    std::uint32_t for_each(Window window, Visit visit) const {
        return for_each_block(
            window, [&](std::uint32_t first, std::uint64_t items) { return for_each_bit(first, items, visit); });
    }

    /// The same for just those that `passes`. It sifts them without branching, which pays when that is hard to predict.
    template <class Test, class Visit>
    std::uint32_t for_each_that(Window window, Test passes, Visit visit) const {
        return for_each_block(window, [&](std::uint32_t first, std::uint64_t items) {
            std::uint64_t kept = 0;
            const std::uint32_t work =
                for_each_bit(0, items, [&](std::uint32_t bit) { kept |= std::uint64_t{passes(first + bit)} << bit; });
            for_each_bit(first, kept, visit);
            return work;
        });
    }

private:
    static constexpr std::uint32_t block_size = 64;

    /// `max_side` for a point outside.
    struct Square {
        std::uint16_t row;
        std::uint16_t column;
    };

    struct Frame {
        Vec2 size;
        Vec2 scale;

        Square square_of(Vec2 at) const {
            if (!(at.x >= 0 && at.y >= 0 && at.x <= size.x && at.y <= size.y)) return {max_side, max_side};
            return {static_cast<std::uint16_t>(at.y * scale.y), static_cast<std::uint16_t>(at.x * scale.x)};
        }
    };

    /// By grid line, and one more beyond the last for items outside.
    using Lines = std::array<std::uint64_t, max_side + 2>;
    struct Block {
        Lines above{};
        Lines left_of{};
        std::uint64_t latecomers = 0;  ///< Added since the last fill, and met by any search that meets the block.
    };

    template <class Visit>
    static std::uint32_t for_each_bit(std::uint32_t first, std::uint64_t bits, Visit&& visit) {
        std::uint32_t count = 0;
        for (; bits != 0; bits &= bits - 1, ++count) visit(first + std::countr_zero(bits));
        return count;
    }

    template <class Visit>
    std::uint32_t for_each_block(Window window, Visit visit) const {
        const auto block_count = static_cast<std::uint32_t>(bounds_.size());
        std::uint32_t work = block_count / 8;
        for (std::uint32_t index = 0; index < block_count; ++index) {
            if (!window.bounds.meets(bounds_[index])) continue;
            const Block& block = blocks_[index];
            const std::uint64_t in_rows = block.above[window.bottom] ^ block.above[window.top];
            const std::uint64_t in_columns = block.left_of[window.right] ^ block.left_of[window.left];
            work += visit(index * block_size, (in_rows & in_columns) | block.latecomers);
        }
        return work;
    }

    void fill_block(std::uint32_t index, const Square* squares, std::uint32_t count);
    void widen(std::uint32_t index, std::uint64_t rows, std::uint64_t columns);

    Frame frame_;
    std::uint32_t count_ = 0;
    Bounds used_;
    std::vector<Bounds>
        bounds_;  ///< By block. Enemies that spawned together walk together, so most can be passed over.
    std::vector<Block> blocks_;
};

}  // namespace trackwright
