#pragma once

#include <filesystem>

#include "runtime/geometry/vec2.h"
#include "tracer/picture/image.h"

namespace trackwright {

/// A look's sprite as a host holds it for the view, which does the turning.
struct SpriteSheet {
    Image strip;  ///< Normalised frames, side by side.
    Vec2 size;    ///< For `Sprite::size`.
};

/// Throws InputError with the file and the cause.
[[nodiscard]] SpriteSheet load_sprite_sheet(const std::filesystem::path& path, int frames);

}  // namespace trackwright
