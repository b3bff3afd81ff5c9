#pragma once

#include <cstdint>
#include <string_view>

#include "tracer/picture/image.h"

namespace trackwright {

/// Each throws InputError with the cause.
[[nodiscard]] Image decode_png(std::string_view bytes);
[[nodiscard]] Image decode_jpeg(std::string_view bytes);
[[nodiscard]] Image decode_webp(std::string_view bytes);
[[nodiscard]] Image decode_bmp(std::string_view bytes);

/// Turned and mirrored as its EXIF block says. `exif` is that block from its "Exif" label, or a whole JPEG.
[[nodiscard]] Image upright(Image image, std::string_view exif);

inline const std::uint8_t* unsigned_bytes(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

}  // namespace trackwright
