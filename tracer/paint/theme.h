#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tracer/picture/pen.h"

namespace trackwright::raster {

enum class Prop { tree, blossom, pine, palm, cactus, bush, rock, hut, keep, cave };
enum class Trim { tuft, flowers, mushrooms, pebbles, fern };
enum class Surface { dirt, flagstones, lanes };
enum class Grain { blades, ripples, mown };

/// One colour in shade, in the open and in the sun.
struct Tones {
    Rgb dark, middle, light;
};

struct Theme {
    std::string_view name;
    Tones ground;
    Grain grain = Grain::blades;
    Tones road;
    Surface surface = Surface::dirt;
    Tones leaves;
    Tones blossom{rgb(0xb86a8a), rgb(0xe9a0b6), rgb(0xffdbe2)};
    Tones stone{rgb(0x66707f), rgb(0x969fa8), rgb(0xc9cdc8)};
    Tones water{rgb(0x2a7fb8), rgb(0x45b4d8), rgb(0x9fe6e6)};
    Rgb shore = rgb(0xe0cd92);
    Rgb roof = rgb(0xd0563c);
    bool snowy = false;
    double woods = 1;         ///< How far groves reach in from the frame.
    double overgrowth = 0.3;  ///< Sprays of leaves over the road, for each unit of its length.
    int huts = 2;
    std::vector<Prop> grove;  ///< Drawn from evenly, so a repeat makes a kind more common.
    std::vector<Prop> strays;
    std::vector<Trim> trims;
};

[[nodiscard]] std::span<const Theme> themes();

}  // namespace trackwright::raster
