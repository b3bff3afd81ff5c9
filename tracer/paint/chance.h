// Seeded variety: dice for placing things, and smooth noise for texture.
#pragma once

#include <cstdint>
#include <numbers>
#include <random>
#include <vector>

#include "tracer/picture/pen.h"

namespace trackwright::raster {

/// Of length 1. A whole turn is 1, clockwise from right.
inline Vec2 heading(double turns) {
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

class Dice {
public:
    explicit Dice(std::uint64_t seed) : bits_(seed) {}

    double between(double low, double high) { return mix(low, high, static_cast<double>(bits_() >> 11) * 0x1p-53); }
    bool chance(double share) { return between(0, 1) < share; }
    Vec2 in_box(Vec2 size) { return {between(0, size.x), between(0, size.y)}; }
    Vec2 in_disc(double radius) {
        const Vec2 way = heading(between(0, 1));
        return way * (radius * std::sqrt(between(0, 1)));
    }
    template <class Item>
    Item one_of(const std::vector<Item>& items) {
        return items[bits_() % items.size()];
    }

private:
    std::mt19937_64 bits_;
};

class Noise {
public:
    explicit Noise(Dice& dice) : lattice_(side * side) {
        for (float& value : lattice_) value = static_cast<float>(dice.between(-1, 1));
    }

    /// -1 to 1, unrelated between whole numbers.
    double at(int column, int row) const { return lattice_[(row & (side - 1)) * side + (column & (side - 1))]; }

    /// -1 to 1, with bumps about 1 apart. The lattice is turned, so that its rows do not line up with the frame.
    double smooth(Vec2 point) const {
        const Vec2 turned{0.8 * point.x - 0.6 * point.y + 1e6, 0.6 * point.x + 0.8 * point.y + 1e6};
        const int column = static_cast<int>(turned.x);
        const int row = static_cast<int>(turned.y);
        const double across = ease(0, 1, turned.x - column);
        return mix(mix(at(column, row), at(column + 1, row), across),
                   mix(at(column, row + 1), at(column + 1, row + 1), across), ease(0, 1, turned.y - row));
    }

    /// Smooth noise with finer noise on top.
    double cloudy(Vec2 point) const { return 0.7 * smooth(point) + 0.3 * smooth(perpendicular(point) * 2.3); }

private:
    static constexpr int side = 128;
    std::vector<float> lattice_;
};

}  // namespace trackwright::raster
