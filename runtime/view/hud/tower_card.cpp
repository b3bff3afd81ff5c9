#include "runtime/base/text.h"
#include "runtime/rules/rule_fields.h"
#include "runtime/sim/tower_stats.h"
#include "runtime/view/actions.h"
#include "runtime/view/hud/hud.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr double orders_height = 32;

double draw_heading(const Hud& hud, const Costume& costume, const TowerType& type, std::string_view byline) {
    const Box card = hud.layout.card;
    draw_figure(hud.pen(card.at + Vec2{18, 22}, 13).turned(-full_turn / 8), costume);
    hud.text(card.at + Vec2{42, 14}, titled(type.name), {14, ink::text, Align::left, true}, card.size.x - 44);
    hud.text(card.at + Vec2{42, 31}, byline, {11, ink::quiet}, card.size.x - 44);
    return 44;
}

double draw_figures(const Hud& hud, double top, const World& world, const TowerType& type, const TowerStats& stats) {
    const Box card = hud.layout.card;
    double y = card.at.y + top;
    if (stats.delivery != Delivery::none) {
        const bool everywhere = stats.range >= length(world.game->size);
        const std::array<std::pair<const char*, std::string>, 3> figures{
            {{"DAMAGE", amount_text(stats.payload.damage)},
             {"PER SECOND", number_text(1 / stats.reload_s, 1)},
             {"RANGE", everywhere ? "All" : amount_text(std::round(stats.range))}}};
        hud.fill({{card.at.x, y}, {card.size.x, 36}}, 7, ink::well);
        double x = card.at.x + card.size.x / 6;
        for (const auto& [caption, value] : figures) {
            hud.text({x, y + 10}, caption, {9, ink::quiet, Align::centre});
            hud.text({x, y + 25}, value, {13, ink::text, Align::centre, true});
            x += card.size.x / 3;
        }
        y += 40;
    }
    y += hud.paragraph({card.at.x + 2, y}, titled(joined(tower_traits(world.rules(), type, stats))), {11, ink::frost},
                       card.size.x - 4, 2);
    return y + 6 - card.at.y - top;
}

void draw_upgrade(Hud& hud, Box box, const World& world, const Tower& tower, int path) {
    const UpgradePath& upgrades = world.rules().towers[tower.type].paths[path];
    const Upgrade* next = next_upgrade(world.rules(), tower, path);
    const Refusal refusal = refusal_of(world, {.verb = Verb::upgrade, .at = tower.spot, .path = path});
    const bool open = next != nullptr && refusal != Refusal::other_path_at_top;
    const std::string gains = titled(open ? joined(upgrade_gains(*next)) : refusal_text(refusal));
    const std::string key = path < 3 ? std::string(" (") + "QWE"[path] + ")" : "";
    hud.button(box, {.intent = {Deed::upgrade, path},
                     .tip = (upgrades.title.empty() ? "" : upgrades.title + ": ") + gains + key,
                     .enabled = refusal == Refusal::none});
    const bool roomy = box.size.y >= 40;
    const double first_line = box.at.y + (roomy ? 13 : box.size.y / 2 - 2);
    const std::string& title = next != nullptr && !next->title.empty() ? next->title : upgrades.title;
    hud.text({box.at.x + 8, first_line}, title.empty() ? "Upgrade" : title,
             {12, refusal == Refusal::none ? ink::text : ink::quiet, Align::left, true}, box.size.x - 76);
    if (open)
        hud.price({box.end().x - 8, first_line}, price(world, next->cost), refusal == Refusal::none, Align::right);
    if (roomy) hud.text({box.at.x + 8, first_line + 15}, gains, {10.5, ink::quiet}, box.size.x - 14);
    const double pitch = (box.size.x - 14) / static_cast<double>(upgrades.tiers.size());
    for (std::size_t tier = 0; tier < upgrades.tiers.size(); ++tier) {
        hud.fill({{box.at.x + 8 + pitch * tier, box.end().y - 7}, {pitch * 0.95, 3}}, 1.5,
                 tier < tower.tiers[path] ? ink::paths[path] : ink::well);
    }
}

std::vector<Button> orders_for(const Player& player, const Tower& tower) {
    std::vector<Button> orders;
    if (takes_aim(tower)) {
        const std::string_view priority = names_of(tower.priority)[static_cast<std::size_t>(tower.priority)];
        orders.push_back({{Deed::target}, titled(priority), "Which enemy it picks (T)"});
    }
    if (player.world.rules().towers[tower.type].walk_speed > 0) {
        orders.push_back({{Deed::move}, "Move", "Walk to a new place (M)", true, false, player.hand.moving});
    }
    orders.push_back({{Deed::sell}, "Sell " + amount_text(sell_value(player.world, tower)), "Sell it (S)"});
    return orders;
}

std::string deeds_of(const Tower& tower) {
    if (tower.stats.delivery == Delivery::none) return "Earned " + amount_text(tower.earned);
    std::string text = amount_text(tower.pops) + " popped";
    if (tower.accuracy.hits + tower.accuracy.misses > 0) {
        text += ", " + number_text(tower.accuracy.hit_rate() * 100, 0) + "% hits";
    }
    return text;
}

}  // namespace

double draw_type_card(Hud& hud, const World& world, std::size_t type, const Pictures& pictures) {
    const Box card = hud.layout.card;
    const TowerType& tower = world.rules().towers[type];
    double used = draw_heading(hud, costume_of(tower.look, pictures.towers, type), tower,
                               "Costs " + amount_text(price(world, tower.cost)));
    used += draw_figures(hud, used, world, tower, tower_stats(world.rules(), type));
    return used + hud.paragraph(card.at + Vec2{2, used}, tower.summary, {12, ink::text}, card.size.x - 4, 4) + 8;
}

double draw_tower_card(Hud& hud, const Player& player, const Tower& tower, const Pictures& pictures) {
    const Box card = hud.layout.card;
    const TowerType& type = player.world.rules().towers[tower.type];
    double used = draw_heading(hud, costume_of(type.look, pictures.towers, tower.type), type, deeds_of(tower));
    used += draw_figures(hud, used, player.world, type, tower.stats);
    const int paths = static_cast<int>(type.paths.size());
    const double pitch = std::min(50.0, (card.size.y - used - orders_height) / std::max(1, paths));
    for (int path = 0; path < paths; ++path, used += pitch) {
        draw_upgrade(hud, {card.at + Vec2{0, used}, {card.size.x, pitch - 4}}, player.world, tower, path);
    }
    hud.button_row({card.at + Vec2{0, used}, {card.size.x, orders_height}}, orders_for(player, tower));
    return used + orders_height + 8;
}

}  // namespace trackwright
