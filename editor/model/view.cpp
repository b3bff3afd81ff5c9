#include "editor/model/view.h"

namespace trackwright {
namespace {

constexpr double min_zoom = 0.01;
constexpr double max_zoom = 64;

}  // namespace

void View::fit(Vec2 low, Vec2 high) {
    const Vec2 room = size - Vec2{48, 48} * density;
    zoom = std::clamp(std::min(room.x / (high.x - low.x), room.y / (high.y - low.y)), min_zoom, max_zoom);
    centre_on(mix(low, high, 0.5));
    fitted = true;
}

void View::pan(Vec2 screen_offset) {
    origin += screen_offset;
    fitted = false;
}

void View::zoom_about(Vec2 on_screen, double factor) {
    const Vec2 held = to_map(on_screen);
    zoom = std::clamp(zoom * factor, min_zoom, max_zoom);
    pan(on_screen - to_screen(held));
}

void View::centre_on(Vec2 on_map) { pan(corner + size / 2 - to_screen(on_map)); }

}  // namespace trackwright
