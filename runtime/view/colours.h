#pragma once

#include <array>
#include <cstdint>

#include "runtime/rules/look.h"
#include "runtime/view/draw_list.h"

namespace trackwright {

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t value) { return 0xff000000 | (value & 0xff) << 16 | (value & 0xff00) | value >> 16; }

constexpr Colour faded(Colour colour, double opacity) {
    return (colour & 0xffffff) | static_cast<Colour>((colour >> 24) * std::clamp(opacity, 0.0, 1.0)) << 24;
}

constexpr Colour blend(Colour from, Colour to, double share) {
    Colour result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= static_cast<Colour>(mix(from >> shift & 0xff, to >> shift & 0xff, share)) << shift;
    }
    return result;
}

namespace ink {
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour outline = rgb(0x1b1c26);
inline constexpr Colour shadow = faded(rgb(0x0a1018), 0.28);
inline constexpr Colour steel = rgb(0x9aa5b4);
inline constexpr Colour iron = rgb(0x4a5262);
inline constexpr Colour wood = rgb(0x9a6a3c);
inline constexpr Colour grass = rgb(0x6fa857);
inline constexpr Colour sand = rgb(0xdcc28e);

inline constexpr Colour surround = rgb(0x12151c);
inline constexpr Colour panel = rgb(0x1b202a);
inline constexpr Colour well = rgb(0x151922);
inline constexpr Colour button = rgb(0x2a3140);
inline constexpr Colour text = rgb(0xeef1f6);
inline constexpr Colour quiet = rgb(0x9aa5b8);
inline constexpr Colour accent = rgb(0x4fb3ff);
inline constexpr Colour gold = rgb(0xffcf4d);
inline constexpr Colour good = rgb(0x5fd99a);
inline constexpr Colour bad = rgb(0xff6b5e);
inline constexpr Colour frost = rgb(0xa8e4ff);
inline constexpr Colour charm = rgb(0xff8fd0);
inline constexpr std::array paths{gold, frost, charm, good};  ///< By upgrade path.
}  // namespace ink

constexpr Colour lighter(Colour colour, double share) { return blend(colour, ink::white, share); }
constexpr Colour darker(Colour colour, double share) { return blend(colour, ink::outline, share); }

inline Colour colour_of(const Look& look) { return rgb(parse_colour(look.colour).value_or(0xc8c8c8)); }

}  // namespace trackwright
