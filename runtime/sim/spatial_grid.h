#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// Finds the numbered discs near a point. Each is held as a square on a coarse grid, in three bytes, so that a search
/// sifts 64 of them in a few dozen vector instructions, in order and without a branch.
class SpatialGrid {
public:
    static constexpr int max_side = 256;

    struct Disc {
        Vec2 centre;
        double radius = 0;
    };

    /// The cells of the grid that are within `reach` of one.
    struct Square {
        std::uint8_t column = 0;
        std::uint8_t row = 0;
        std::uint8_t reach = 0;
    };

    struct Window {
        std::uint64_t opposite_sides = 0;  ///< Of the square, for `Bounds::meets`.
        Square square;
    };

    /// Even an empty grid `may_hold` something here.
    static const Window always;

    SpatialGrid() = default;
    /// Discs whose centres are outside `size` are never found. With a `side` of 1, every search meets every other.
    explicit SpatialGrid(Vec2 size, int side = max_side)
        : frame_{size, (side - 0.01) / std::max(size.x, size.y),
                 std::max(size.x, size.y) * (max_side - 1.5) / max_side} {}

    /// Empties the grid, and then holds items 0 to `count - 1` as the discs that `locate(item)` gives, in that order.
    template <class Locate>
    void fill(std::size_t count, Locate locate) {
        count_ = static_cast<std::uint32_t>(count);
        blocks_.resize((count + block_size - 1) / block_size);
        bounds_.resize(blocks_.size());
        used_ = {};
        const Frame frame = frame_;  // A copy, which can stay in registers.
        for (std::uint32_t first = 0; first < count; first += block_size) {
            const std::uint32_t size = std::min(block_size, count_ - first);
            Block block;
            block.held = UINT64_MAX >> (block_size - size);
            for (std::uint32_t i = 0; i < size; ++i) block.put(i, frame, locate(first + i));
            keep(first / block_size, block);
        }
    }

    /// One more item, with the next number.
    void add(Disc disc);

    [[gnu::always_inline]] Window window(Vec2 centre, double reach) const {
        const Square square = frame_.square(frame_.nearest(centre), reach);
        const std::uint64_t corner = square.column + (std::uint64_t{square.row} << 16);
        return {(side_bias + square.reach) * std::uint64_t{0x1'0001'0001'0001} + corner - (corner << 32), square};
    }

    bool may_hold(const Window& window) const { return used_.meets(window); }

    /// Calls `visit` with each item that touches the window and perhaps others, lowest first. Returns a measure of the
    /// work done.
    template <class Visit>
    [[gnu::always_inline]] std::int64_t for_each(const Window window, Visit visit) const {
        if (!may_hold(window)) return 0;
        const auto block_count = static_cast<std::uint32_t>(bounds_.size());
        const Bounds* const bounds = bounds_.data();
        std::int64_t work = block_count / 4;
        for (std::uint32_t index = 0; index < block_count; ++index) {
            if (!bounds[index].meets(window)) continue;
            work += 2;
            const std::size_t first = std::size_t{index} * block_size;
            std::uint64_t items = blocks_[index].touching(window.square);
            if (window.square.reach == max_side - 1) {  // It spans the map, so nearly all are in one run.
                const int run = std::countr_one(items);
                for (std::size_t item = first; item < first + run; ++item) visit(item);
                work += run;
                items &= items + 1;
            }
            for (; items != 0; items &= items - 1, ++work)
                visit(first + static_cast<unsigned>(std::countr_zero(items)));
        }
        return work;
    }

private:
    static constexpr std::uint32_t block_size = 64;
    static constexpr int side_bias = 0x4000;

    struct Frame {
        Vec2 size;
        double scale = 0;
        double widest = 0;  ///< A reach that spans the grid.

        bool holds(Vec2 at) const { return lesser(at.x, at.y) >= 0 && at.x <= size.x && at.y <= size.y; }
        Vec2 nearest(Vec2 at) const { return {lesser(greater(at.x, 0.0), size.x), lesser(greater(at.y, 0.0), size.y)}; }
        Square square(Vec2 inside, double reach) const {
            return {static_cast<std::uint8_t>(inside.x * scale), static_cast<std::uint8_t>(inside.y * scale),
                    static_cast<std::uint8_t>(static_cast<int>(lesser(reach, widest) * scale) + 1)};
        }
    };

    /// A box, as how far it stretches left, up, right and down from the grid's corner. All 0 when empty.
    struct Bounds {
        std::array<std::int16_t, 4> sides{};

        /// A side and the window's opposite one overlap when their sum reaches the top bit.
        bool meets(const Window& window) const {
            constexpr std::uint64_t top_bits = 0x8000'8000'8000'8000;
            return ((__builtin_bit_cast(std::uint64_t, sides) + window.opposite_sides) & top_bits) == top_bits;
        }
        void widen(Bounds other) {
            for (std::size_t i = 0; i < sides.size(); ++i) sides[i] = greater(sides[i], other.sides[i]);
        }
    };

    using Bytes = std::array<std::uint8_t, block_size>;
    struct Block {
        Bytes columns{};
        Bytes rows{};
        Bytes reaches{};  ///< 0 for an empty place.
        std::uint64_t held = 0;

        /// Places go down the eight words of a `Bytes` first, so that those words merge into bits in order of item.
        static std::uint32_t place_of(std::uint32_t item) { return item % 8 * 8 + item / 8; }

        void put(std::uint32_t item, const Frame& frame, Disc disc) {
            if (!frame.holds(disc.centre)) [[unlikely]] {
                held &= ~(std::uint64_t{1} << item);
                return;
            }
            const Square square = frame.square(disc.centre, disc.radius);
            const std::uint32_t place = place_of(item);
            columns[place] = square.column;
            rows[place] = square.row;
            reaches[place] = square.reach;
        }

        [[gnu::always_inline]] std::uint64_t touching(Square window) const {
            static_assert(std::endian::native == std::endian::little);
            const auto apart = [](std::uint8_t a, std::uint8_t b) {
                return static_cast<std::uint8_t>(greater(a, b) - lesser(a, b));
            };
            Bytes touches;
#pragma GCC unroll 4
            for (std::uint32_t i = 0; i < block_size; ++i) {
                const std::uint8_t gap = greater(apart(columns[i], window.column), apart(rows[i], window.row));
                touches[i] = static_cast<std::uint8_t>(greater(gap, window.reach) - window.reach) <= reaches[i] ? 1 : 0;
            }
            std::array<std::uint64_t, 8> words;
            std::memcpy(words.data(), touches.data(), block_size);
            return held & (words[0] | words[1] << 1 | words[2] << 2 | words[3] << 3 | words[4] << 4 | words[5] << 5 |
                           words[6] << 6 | words[7] << 7);
        }
    };

    /// By value, unlike std::min and std::max, which keep GCC from using vector instructions.
    template <class Number>
    static Number lesser(Number a, Number b) {
        return a < b ? a : b;
    }
    template <class Number>
    static Number greater(Number a, Number b) {
        return a > b ? a : b;
    }

    void keep(std::uint32_t index, const Block& block);
    void widen(std::uint32_t index, int left, int top, int right, int bottom);

    Frame frame_;
    std::uint32_t count_ = 0;
    Bounds used_;
    std::vector<Bounds> bounds_;  ///< By block. Enemies that spawned together walk together, so most are passed over.
    std::vector<Block> blocks_;
};

inline constexpr SpatialGrid::Window SpatialGrid::always{0x8000'8000'8000'8000};

}  // namespace trackwright
