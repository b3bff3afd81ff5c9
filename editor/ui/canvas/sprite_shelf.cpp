#include "editor/ui/canvas/sprite_shelf.h"

#include "editor/ui/canvas/painter.h"
#include "runtime/base/input_error.h"
#include "runtime/view/figures/figures.h"
#include "tracer/sprites/sprite_sheet.h"

namespace trackwright {

Sprite SpriteShelf::sprite_of(const Look& look, std::vector<Texture>& pictures) {
    if (look.sprite.empty()) return {};
    Entry& entry = entries_[{look.sprite, look.frames}];
    const std::optional<FileStamp> stamp = stamp_of(look.sprite);
    if (std::exchange(entry.stamp, stamp) != stamp) {
        try {
            const SpriteSheet sheet = load_sprite_sheet(look.sprite, look.frames);
            entry = {stamp, Texture(sheet.strip), sheet.size};
        } catch (const InputError&) {
            // It may be half written, so keep what there was. The Problems panel names a missing file.
            if (!entry.texture) return {};
        }
    }
    if (!entry.texture) return {};
    pictures.push_back(entry.texture);
    return {.picture = static_cast<int>(pictures.size()) - 1, .size = entry.size};
}

void SpriteShelf::paint(const Look& look, Vec2 at, double radius, double cycle) {
    std::vector<Texture> pictures;
    const std::vector<Sprite> sprites{sprite_of(look, pictures)};
    DrawList list;
    draw_figure({.list = &list, .at = at, .scale = radius}, costume_of(look, sprites, 0), {.cycle = cycle});
    paint_commands(*ImGui::GetWindowDrawList(), list, pictures);
}

}  // namespace trackwright
