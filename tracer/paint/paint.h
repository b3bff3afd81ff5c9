// Game art from a level's routes and ground.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/level/level.h"
#include "tracer/picture/image.h"

namespace trackwright {

struct PaintOptions {
    std::string theme = "meadow";  ///< One of `paint_themes`.
    std::uint64_t seed = 1;
    double scenery = 1;  ///< How much is invented for a level with no blocked ground: 0 (none) to 2.
};

struct Painting {
    Image image;                       ///< Of the size of the level's art.
    std::vector<BlockedArea> blocked;  ///< Under invented trees, rocks, ponds and buildings. Add it to the level.
};

[[nodiscard]] std::vector<std::string_view> paint_themes();

/// The road is centred on the routes, at their widths, or follows the road tiles. A level with blocked ground, tiles or
/// a maze has scenery only where it cannot be built on. Throws InputError for an unknown theme or too large a picture.
[[nodiscard]] Painting paint(const Level& level, const PaintOptions& options = {});

/// `level` with the picture saved at `path` as its art, and the invented scenery blocked.
[[nodiscard]] Level with_painting(Level level, const Painting& painting, const std::string& path);

}  // namespace trackwright
