#include "runtime/view/figures/figures.h"

namespace trackwright {
namespace {

void draw_sprite(const Pen& pen, const Costume& costume, const Pose& pose) {
    const Sprite& sprite = costume.sprite;
    const double frames = std::max(1, costume.look->frames);
    const double frame = std::min(frames - 1, std::floor((pose.cycle - std::floor(pose.cycle)) * frames));
    const Pen turned = pen.moved({-0.12 * pose.recoil, 0}).turned(-costume.look->facing_deg * full_turn / 360);
    const Vec2 corner = turned.on_screen(-sprite.size / 2);
    pen.list->picture(sprite.picture, corner, turned.ahead * (sprite.size.x * pen.scale),
                      perpendicular(turned.ahead) * (sprite.size.y * pen.scale), {{frame / frames, 0}, {1 / frames, 1}},
                      faded(ink::white, pen.opacity));
}

}  // namespace

Costume costume_of(const Look& look, const std::vector<Sprite>& sprites, std::size_t type) {
    return {&look, colour_of(look), type < sprites.size() ? sprites[type] : Sprite{}};
}

void draw_figure(const Pen& pen, const Costume& costume, const Pose& pose) {
    if (costume.sprite.picture != no_picture) {
        draw_sprite(pen, costume, pose);
    } else if (costume.look->shape < Shape::gun) {
        draw_creature(pen, costume.look->shape, costume.colour, pose);
    } else {
        draw_building(pen, costume.look->shape, costume.colour, pose);
    }
}

}  // namespace trackwright
