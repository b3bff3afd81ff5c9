#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace trackwright {

/// The figures that the view can draw without a sprite. The first are meant for enemies, and the rest for towers.
enum class Shape {
    blob,
    runner,
    tank,
    beetle,
    orb,
    shell,
    airship,
    bird,
    ghost,
    walker,
    knight,
    herald,
    gun,
    cannon,
    tesla,
    laser,
    sniper,
    burst,
    frost,
    farm,
    archer,
    hive,
    lantern,
    bell,
    mud,
    decoy,
};

struct Look {
    Shape shape = Shape::blob;
    std::string colour = "#c8c8c8";
    std::string sprite;     ///< A picture drawn in place of the shape. Absolute in memory, relative in a file.
    double facing_deg = 0;  ///< Which way the sprite faces, clockwise from the right.
    int frames = 1;         ///< Side by side in the sprite.
    bool operator==(const Look&) const = default;
};

/// 0xRRGGBB from "#rrggbb".
[[nodiscard]] std::optional<std::uint32_t> parse_colour(std::string_view text);

}  // namespace trackwright
