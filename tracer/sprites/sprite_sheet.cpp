#include "tracer/sprites/sprite_sheet.h"

#include "runtime/base/input_error.h"
#include "tracer/picture/image_file.h"
#include "tracer/sprites/sprites.h"

namespace trackwright {

SpriteSheet load_sprite_sheet(const std::filesystem::path& path, int frames) {
    const SpriteOptions options{.frames = frames};
    const Image art = load_image(path);
    const std::vector<Image> parts = naming(path.string(), [&] { return normalised_sprite(art, options); });
    const double side = 2 * parts[0].width / options.body_px;
    return {join_frames(parts), {side, side}};
}

}  // namespace trackwright
