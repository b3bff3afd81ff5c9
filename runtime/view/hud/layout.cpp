#include "runtime/view/hud/hud.h"

namespace trackwright {
namespace {

constexpr Vec2 least_wide_size{720, 480};
constexpr Vec2 least_upright_size{480, 720};
constexpr double one_row_width = 680;
constexpr double dock_width = 248;
constexpr double dock_height = 296;
constexpr double wave_height = 44;
constexpr double gap = 8;

/// Shrinks to fit a small viewport, and grows more slowly than a large one.
double scale_for(const Viewport& viewport, Vec2 least) {
    const double fit = std::min(viewport.box.size.x / least.x, viewport.box.size.y / least.y);
    return std::max(0.05, std::min(fit, std::max(viewport.density, 0.62 * fit)));
}

}  // namespace

HudLayout hud_layout(const Viewport& viewport, std::size_t towers_for_sale) {
    const bool upright = viewport.box.size.y > viewport.box.size.x;
    HudLayout layout{scale_for(viewport, upright ? least_upright_size : least_wide_size)};
    const Vec2 size = viewport.box.size / layout.scale;
    layout.whole = {{}, size};
    layout.dock = upright ? Box{{0, size.y - dock_height}, {size.x, dock_height}}
                          : Box{{size.x - dock_width, 0}, {dock_width, size.y}};
    const Vec2 rest = upright ? Vec2{size.x, layout.dock.at.y} : Vec2{layout.dock.at.x, size.y};
    layout.top_bar = {{}, {rest.x, top_row_height * (rest.x < one_row_width ? 2 : 1)}};
    layout.map = {{0, layout.top_bar.size.y}, rest - Vec2{0, layout.top_bar.size.y}};

    const Box inside = layout.dock.grown(-gap);
    const double width = upright ? (inside.size.x - gap) / 2 : inside.size.x;
    const int rows = std::clamp(static_cast<int>(towers_for_sale + shop_columns - 1) / shop_columns, 1, max_shop_rows);
    layout.shop = {inside.at, {width, rows * shop_row_height}};
    layout.wave = {{inside.at.x, inside.end().y - wave_height}, {width, wave_height}};
    const double card_top = layout.shop.end().y + gap / 2;
    layout.card = upright ? Box{inside.at + Vec2{width + gap, 0}, {width, inside.size.y}}
                          : Box{{inside.at.x, card_top}, {width, layout.wave.at.y - gap - card_top}};
    return layout;
}

Box map_area(const Viewport& viewport) {
    const HudLayout layout = hud_layout(viewport);
    return {viewport.box.at + layout.map.at * layout.scale, layout.map.size * layout.scale};
}

Camera fitted_camera(Vec2 size_px, const Viewport& viewport) {
    const Box area = map_area(viewport);
    const double zoom = std::max(1e-6, std::min(area.size.x / size_px.x, area.size.y / size_px.y));
    return {area.centre() - size_px * (zoom / 2), zoom};
}

}  // namespace trackwright
