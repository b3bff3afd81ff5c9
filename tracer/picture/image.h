#pragma once

#include <cstdint>
#include <vector>

namespace trackwright {

/// An upright picture: rows from the top, four bytes a pixel (red, green, blue, and alpha, not premultiplied).
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
    bool operator==(const Image&) const = default;
};

}  // namespace trackwright
