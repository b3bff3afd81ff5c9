#pragma once

#include <array>
#include <vector>

#include "runtime/sim/game.h"

namespace trackwright {

/// The part of a track that is on the map, as evenly spaced points. It says roughly how much of the track a tower
/// reaches, many times sooner than `length_within` says it exactly.
class Lane {
public:
    Lane() = default;
    /// Only the first `until` units count.
    Lane(const Game& game, const Track& track, double until = HUGE_VAL);

    /// In units.
    [[nodiscard]] double cover(Vec2 spot, double range) const;
    double length() const { return length_; }

private:
    /// Of a fixed size, so that compilers turn the count into vector instructions.
    struct Block {
        static constexpr int size = 32;
        std::array<float, size> x;
        std::array<float, size> y;
    };
    std::vector<Block> blocks_;
    double step_ = 0;
    double length_ = 0;
};

}  // namespace trackwright
