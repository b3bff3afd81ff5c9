#include "tracer/paint/theme.h"

#include <array>

namespace trackwright::raster {
namespace {

using enum Prop;
using enum Trim;

constexpr Tones tones(std::uint32_t dark, std::uint32_t middle, std::uint32_t light) {
    return {rgb(dark), rgb(middle), rgb(light)};
}

Theme meadow() {
    return {
        .name = "meadow",
        .ground = tones(0x69a843, 0x7fba4a, 0x9aca55),
        .road = tones(0xbf955a, 0xdfbd80, 0xedd49c),
        .leaves = tones(0x26663f, 0x3f9142, 0x7cc24e),
        .grove = {tree, tree, tree, tree, tree, tree, tree, tree, tree, tree, tree, pine, pine, pine, pine, blossom},
        .strays = {rock, bush, bush, tree},
        .trims = {tuft, tuft, tuft, tuft, flowers, flowers, pebbles}};
}

Theme forest() {
    return {.name = "forest",
            .ground = tones(0x3f7f48, 0x4f934c, 0x68a652),
            .road = tones(0x958a6c, 0xbdb294, 0xd3caad),
            .surface = Surface::flagstones,
            .leaves = tones(0x17493f, 0x27704a, 0x58a356),
            .blossom = tones(0x4f7a2c, 0x86ad35, 0xc6d95a),
            .water = tones(0x1d6482, 0x2f97a6, 0x7fd2c2),
            .shore = rgb(0x9c9468),
            .roof = rgb(0x5a6fb8),
            .woods = 1.7,
            .overgrowth = 1.1,
            .huts = 1,
            .grove = {tree, tree, tree, tree, pine, pine, pine, blossom},
            .strays = {rock, bush, bush},
            .trims = {tuft, tuft, tuft, fern, fern, fern, mushrooms, flowers}};
}

Theme autumn() {
    return {.name = "autumn",
            .ground = tones(0x8f9a3e, 0xa6ab47, 0xbdb955),
            .road = tones(0xab8358, 0xd3b080, 0xe2c698),
            .leaves = tones(0xa8481f, 0xdd7f26, 0xf8bd45),
            .blossom = tones(0x822530, 0xc2402f, 0xee7a42),
            .roof = rgb(0x4d7896),
            .woods = 1.3,
            .overgrowth = 0.6,
            .grove = {tree, tree, tree, blossom, blossom},
            .strays = {rock, bush, tree},
            .trims = {tuft, tuft, tuft, tuft, mushrooms, fern, pebbles}};
}

Theme desert() {
    return {.name = "desert",
            .ground = tones(0xe0b570, 0xeac683, 0xf2d598),
            .grain = Grain::ripples,
            .road = tones(0x9e6440, 0xba7f50, 0xc9935f),
            .leaves = tones(0x35703f, 0x5a9c48, 0x9cc95c),
            .stone = tones(0x8f4f3c, 0xc0784e, 0xe5a972),
            .water = tones(0x1a8cae, 0x33bfc9, 0xa5f0dc),
            .shore = rgb(0x9ab85a),
            .roof = rgb(0x2f9aa0),
            .woods = 0.7,
            .overgrowth = 0,
            .huts = 1,
            .grove = {rock, rock, rock, rock, palm, cactus},
            .strays = {cactus, cactus, rock, palm},
            .trims = {pebbles, pebbles, tuft}};
}

Theme snow() {
    return {.name = "snow",
            .ground = tones(0xd5e4f3, 0xe6f0f9, 0xf7fbfe),
            .grain = Grain::ripples,
            .road = tones(0x7f86a0, 0x9fa5b8, 0xb4bacb),
            .surface = Surface::flagstones,
            .leaves = tones(0x1c4c55, 0x2b7068, 0x529a80),
            .stone = tones(0x525c78, 0x7c88a2, 0xb1bdd0),
            .water = tones(0x6cb2dd, 0x94d0ec, 0xd5f2fb),
            .shore = rgb(0xb9d0e8),
            .snowy = true,
            .woods = 1.2,
            .overgrowth = 0,
            .grove = {pine},
            .strays = {rock, pine},
            .trims = {pebbles, tuft}};
}

Theme track() {
    Theme theme = meadow();
    theme.name = "track";
    theme.grain = Grain::mown;
    theme.road = tones(0xad4636, 0xc65a42, 0xcf664b);
    theme.surface = Surface::lanes;
    theme.overgrowth = 0;
    theme.huts = 1;
    return theme;
}

}  // namespace

std::span<const Theme> themes() {
    static const std::array all{meadow(), forest(), autumn(), desert(), snow(), track()};
    return all;
}

}  // namespace trackwright::raster
