#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// Finds the items near a point. Each row of buckets has a word with a bit for each bucket in use, so that emptying
/// the grid and searching it both cost in proportion to the items there, not to the area.
class SpatialGrid {
public:
    /// Some rows and columns of buckets, a bit for each.
    struct Window {
        std::uint64_t rows = 0;
        std::uint64_t columns = 0;
    };

    SpatialGrid() = default;
    /// Points outside `size` count as on its edge. With one bucket a side, every search meets every item.
    explicit SpatialGrid(Vec2 size, int max_buckets_a_side = 64);

    void clear() {
        for (std::uint64_t rows = used_.rows; rows != 0; rows &= rows - 1) used_in_row_[std::countr_zero(rows)] = 0;
        used_ = {};
        next_.clear();
    }

    /// Items are numbered from 0, in the order that they are added or skipped.
    void add(Vec2 at) {
        const int row = place(at.y, last_row_);
        const int column = place(at.x, last_column_);
        const std::uint64_t bit = std::uint64_t{1} << column;
        std::uint32_t& first = first_[row * columns_ + column];
        const auto item = static_cast<std::uint32_t>(next_.size());
        next_.push_back((used_in_row_[row] & bit) != 0 ? first : none);
        first = item;
        used_in_row_[row] |= bit;
        used_.rows |= std::uint64_t{1} << row;
        used_.columns |= bit;
    }
    void skip() { next_.push_back(none); }

    Window window(Vec2 centre, Vec2 reach) const {
        return {bits_between(place(centre.y - reach.y, last_row_), place(centre.y + reach.y, last_row_)),
                bits_between(place(centre.x - reach.x, last_column_), place(centre.x + reach.x, last_column_))};
    }
    Window window(Vec2 centre, double reach) const { return window(centre, {reach, reach}); }

    bool may_hold(Window window) const {
        return (window.rows & used_.rows) != 0 && (window.columns & used_.columns) != 0;
    }

    /// Calls `visit` with each item in the window, and returns how many. Callers must not depend on the order.
    template <class Visit>
    std::uint32_t for_each(Window window, Visit visit) const {
        std::uint32_t visited = 0;
        for (std::uint64_t rows = window.rows & used_.rows; rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            for (std::uint64_t columns = window.columns & used_in_row_[row]; columns != 0; columns &= columns - 1) {
                const int bucket = row * columns_ + std::countr_zero(columns);
                for (std::uint32_t item = first_[bucket]; item != none; item = next_[item], ++visited) visit(item);
            }
        }
        return visited;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    int place(double coordinate, double last) const {
        return static_cast<int>(std::min(last, std::max(0.0, coordinate * buckets_per_unit_)));
    }
    static std::uint64_t bits_between(int low, int high) {
        return (std::uint64_t{2} << high) - (std::uint64_t{1} << low);
    }

    double buckets_per_unit_ = 0;
    double last_row_ = 0;
    double last_column_ = 0;
    int columns_ = 1;
    Window used_;
    std::array<std::uint64_t, 64> used_in_row_{};
    std::vector<std::uint32_t> first_;
    std::vector<std::uint32_t> next_;
};

}  // namespace trackwright
