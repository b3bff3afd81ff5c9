#include "runtime/sim/tower_stats.h"
#include "runtime/view/actions.h"
#include "runtime/view/hud/hud.h"

namespace trackwright {
namespace {

constexpr int max_tiles = shop_columns * max_shop_rows;

Box tile_box(const Box& shop, int tile, int columns) {
    const Vec2 pitch{(shop.size.x + 4) / columns, shop_row_height};
    const int row = tile / columns;
    return {shop.at + Vec2{tile % columns * pitch.x, row * pitch.y}, pitch - Vec2{4, 4}};
}

bool draw_tile(Hud& hud, Box box, const Player& player, int place, std::size_t type, const Pictures& pictures) {
    const World& world = player.world;
    const TowerType& tower = world.rules().towers[type];
    const std::int64_t cost = price(world, tower.cost);
    const bool affordable = world.sandbox || cost <= world.money;
    const bool in_hand = player.hand.building == type;
    // A finger has no other way to put a tower down.
    const Intent intent = in_hand && player.touch ? Intent{Deed::put_down} : Intent{Deed::pick, place};
    const bool hovered = hud.button(box, {.intent = intent, .enabled = affordable, .chosen = in_hand});
    const Pen pen = hud.pen({box.centre().x, box.at.y + 22}, 14).turned(-full_turn / 8);
    draw_figure(pen.dimmed(affordable ? 1 : 0.5), costume_of(tower.look, pictures.towers, type));
    hud.price({box.centre().x, box.end().y - 10}, cost, affordable, Align::centre);
    if (place < 10 && !player.touch) hud.text(box.at + Vec2{5, 9}, std::to_string((place + 1) % 10), {9.5, ink::quiet});
    return hovered && !player.touch;
}

}  // namespace

std::optional<std::size_t> draw_shop(Hud& hud, const Player& player, const Pictures& pictures) {
    const std::vector<std::size_t> types = towers_for_sale(player.world.rules());
    const int count = static_cast<int>(types.size());
    const int per_page = count > max_tiles ? max_tiles - 1 : max_tiles;
    const int pages = std::max(1, (count + per_page - 1) / per_page);
    const int page = player.shop_page % pages;
    const int columns = count == 3 ? 3 : shop_columns;
    std::optional<std::size_t> hovered;
    for (int place = page * per_page; place < std::min(count, (page + 1) * per_page); ++place) {
        const Box box = tile_box(hud.layout.shop, place % per_page, columns);
        if (draw_tile(hud, box, player, place, types[place], pictures)) hovered = types[place];
    }
    if (pages > 1) {
        hud.button(
            tile_box(hud.layout.shop, per_page, columns),
            {{Deed::turn_page, page + 1}, std::to_string(page + 1) + "/" + std::to_string(pages), "More towers"});
    }
    return hovered;
}

}  // namespace trackwright
