// The editor's colours, as ImGui and the draw commands both take them: 0xAABBGGRR.
#pragma once

#include <array>
#include <cstdint>

namespace trackwright::colour {

constexpr std::uint32_t from_hex(std::uint32_t rgb) {
    return 0xff000000 | (rgb & 0xff) << 16 | (rgb & 0xff00) | rgb >> 16;
}

/// `opacity` runs from 0 to 1.
constexpr std::uint32_t with_opacity(std::uint32_t ink, double opacity) {
    return (ink & 0xffffff) | static_cast<std::uint32_t>(opacity * 255) << 24;
}

inline constexpr std::uint32_t backdrop = from_hex(0x111419);  ///< Behind the map, graphs and lists.
inline constexpr std::uint32_t panel = from_hex(0x1b1f27);
inline constexpr std::uint32_t raised = from_hex(0x232833);  ///< Cards, menus and dialogs.
inline constexpr std::uint32_t field = from_hex(0x2c323f);
inline constexpr std::uint32_t hover = from_hex(0x394152);
inline constexpr std::uint32_t line = from_hex(0x2e3441);

inline constexpr std::uint32_t text = from_hex(0xe8ebf1);
inline constexpr std::uint32_t muted = from_hex(0x9da6b7);
inline constexpr std::uint32_t faint = from_hex(0x6b7486);
inline constexpr std::uint32_t white = from_hex(0xffffff);

inline constexpr std::uint32_t accent = from_hex(0x62b8f5);
inline constexpr std::uint32_t good = from_hex(0x3fd0a4);
inline constexpr std::uint32_t warning = from_hex(0xf3c64f);
inline constexpr std::uint32_t error = from_hex(0xff7a52);

/// For routes and graphs. After Okabe and Ito's hues, which stay apart under the common kinds of colour blindness.
inline constexpr std::array series{accent, from_hex(0xf0a830), from_hex(0xdd8fc0),
                                   good,   from_hex(0xf0e442), from_hex(0x8f9bff)};

}  // namespace trackwright::colour
