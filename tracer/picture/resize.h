#pragma once

#include "tracer/picture/image.h"

namespace trackwright {

/// Averages when it shrinks and interpolates when it enlarges. The colour of transparent pixels does not bleed.
[[nodiscard]] Image resized(const Image& image, int width, int height);

/// The same shape with no side longer than `max_side_px`. Never enlarges.
[[nodiscard]] Image shrunk_to_fit(const Image& image, int max_side_px);

[[nodiscard]] bool is_opaque(const Image& image);

}  // namespace trackwright
