#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// Upright, and empty until something is added.
struct Bounds {
    Vec2 low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 high = -low;

    void add(Vec2 point, double radius = 0) {
        low = {std::min(low.x, point.x - radius), std::min(low.y, point.y - radius)};
        high = {std::max(high.x, point.x + radius), std::max(high.y, point.y + radius)};
    }
    bool reaches(Vec2 point, double margin = 0) const {
        return point.x >= low.x - margin && point.x <= high.x + margin && point.y >= low.y - margin &&
               point.y <= high.y + margin;
    }
};

/// Finds the boxes at a point. Quick when neighbours in the list are neighbours on the map, as a line's pieces are.
class BoxTree {
public:
    explicit BoxTree(std::span<const Bounds> boxes = {}) {
        while (first_leaf_ < boxes.size()) first_leaf_ *= 2;
        nodes_.resize(2 * first_leaf_);
        std::copy(boxes.begin(), boxes.end(), nodes_.begin() + static_cast<std::ptrdiff_t>(first_leaf_));
        for (std::size_t i = first_leaf_ - 1; i > 0; --i) {
            const Bounds& a = nodes_[2 * i];
            const Bounds& b = nodes_[2 * i + 1];
            nodes_[i] = {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
                         {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
        }
    }

    /// The highest index whose box is within `margin` of `point` and which `accept` takes.
    template <class Accept>
    std::optional<std::size_t> find_last(Vec2 point, double margin, const Accept& accept, std::size_t node = 1) const {
        if (!nodes_[node].reaches(point, margin)) return std::nullopt;
        if (node >= first_leaf_) return accept(node - first_leaf_) ? std::optional(node - first_leaf_) : std::nullopt;
        const std::optional<std::size_t> later = find_last(point, margin, accept, 2 * node + 1);
        return later ? later : find_last(point, margin, accept, 2 * node);
    }

private:
    std::size_t first_leaf_ = 1;
    std::vector<Bounds> nodes_;
};

}  // namespace trackwright
