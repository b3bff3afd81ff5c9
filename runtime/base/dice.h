#pragma once

#include <cstdint>

namespace trackwright {

/// From 0 up to 1, the same on every platform. SplitMix64, so any `state` is a good seed.
inline double draw_share(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

}  // namespace trackwright
