#include "editor/formats/web/page_pictures.h"

#include "runtime/base/base64.h"
#include "runtime/base/input_error.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"
#include "tracer/sprites/sprite_sheet.h"

namespace trackwright {
namespace {

constexpr int max_art_side_px = 2560;
/// Sprites and pixel art are this small, and show every flaw of a lossy format.
constexpr int max_lossless_pixels = 512 * 512;

std::string address_of(const Image& image) {
    const bool lossless = image.width * image.height <= max_lossless_pixels || image.width > max_art_side_px;
    return lossless ? "data:image/png;base64," + base64(encode_png(image))
                    : "data:image/webp;base64," + base64(encode_webp(image));
}

}  // namespace

Pictures PagePictures::add(const Level& level) {
    Pictures pictures{add_picture(level.art.path, 0).picture};
    for (const EnemyType& type : level.rules.enemies) {
        pictures.enemies.push_back(add_picture(type.look.sprite, type.look.frames));
    }
    for (const TowerType& type : level.rules.towers) {
        pictures.towers.push_back(add_picture(type.look.sprite, type.look.frames));
    }
    return pictures;
}

Sprite PagePictures::add_picture(const std::string& path, int frames) {
    if (path.empty()) return {};
    const auto [entry, is_new] = added_.try_emplace({path, frames});
    if (!is_new) return entry->second;
    try {
        const SpriteSheet sheet = frames > 0 ? load_sprite_sheet(path, frames)
                                             : SpriteSheet{shrunk_to_fit(load_image(path), max_art_side_px)};
        addresses.push_back(address_of(sheet.strip));
        entry->second = {static_cast<int>(addresses.size()) - 1, sheet.size};
    } catch (const InputError& error) {
        notes.push_back(error.what() + std::string(". The page draws a plain ") + (frames > 0 ? "shape." : "map."));
    }
    return entry->second;
}

}  // namespace trackwright
