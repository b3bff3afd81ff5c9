#include "runtime/view/actions.h"

#include "runtime/sim/placement.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/tower_stats.h"

namespace trackwright {
namespace {

template <class Enum>
Enum after(Enum value, Enum last) {
    return value == last ? Enum{} : static_cast<Enum>(static_cast<int>(value) + 1);
}

/// The path furthest along that can go further, whatever it costs.
int favoured_path(const World& world, const Tower& tower) {
    int best = 0;
    int best_tiers = -1;
    for (int path = 0; path < static_cast<int>(max_upgrade_paths); ++path) {
        const Refusal refusal = refusal_of(world, {.verb = Verb::upgrade, .at = tower.spot, .path = path});
        if ((refusal == Refusal::none || refusal == Refusal::too_dear) && tower.tiers[path] > best_tiers) {
            best = path;
            best_tiers = tower.tiers[path];
        }
    }
    return best;
}

void pick(Player& player, std::size_t place) {
    const std::vector<std::size_t> for_sale = towers_for_sale(player.world.rules());
    if (place < for_sale.size()) player.hand = {.building = for_sale[place]};
}

void change_difficulty(Player& player, int index) {
    const std::vector<Difficulty>& presets = player.world.rules().difficulties;
    if (presets.empty()) return;
    if (index < 0 && player.world.wave >= player.replay.setup.first_wave) {
        player.shows_help = true;  // One stray key must not end a run, so the menu asks.
        return;
    }
    const std::size_t next = (index_named(presets, player.world.difficulty.name).value_or(0) + 1) % presets.size();
    player.replay.setup.difficulty = presets[index < 0 ? next : index].name;
    restart(player);
}

void send_wave(Player& player) {
    if (give_command(player, {.verb = Verb::send_wave}) == Refusal::none) player.paused = false;
}

void command_tower(Player& player, Intent intent) {
    const Tower* tower = find_tower(player.world, player.hand.selected);
    if (tower == nullptr) return show_notice(player, "Select a tower first", true);
    if (intent.deed == Deed::upgrade) {
        const int path = intent.index < 0 ? favoured_path(player.world, *tower) : intent.index;
        give_command(player, {.verb = Verb::upgrade, .at = tower->spot, .path = path});
    } else if (intent.deed == Deed::sell) {
        give_command(player, {.verb = Verb::sell, .at = tower->spot});
    } else if (intent.deed == Deed::target) {
        const Priority next = after(tower->priority, Priority::least_turn);
        if (takes_aim(*tower)) give_command(player, {.verb = Verb::target, .at = tower->spot, .priority = next});
    } else if (player.world.rules().towers[tower->type].walk_speed > 0) {
        player.hand = {.selected = tower->id, .moving = !player.hand.moving};
    } else {
        show_notice(player, std::string(refusal_text(Refusal::cannot_walk)), true);
    }
}

}  // namespace

std::vector<std::size_t> towers_for_sale(const Rules& rules) {
    std::vector<std::size_t> types;
    for (std::size_t type = 0; type < rules.towers.size(); ++type) {
        if (allows(rules.allowed.towers, rules.towers[type].name)) types.push_back(type);
    }
    return types;
}

bool takes_aim(const Tower& tower) {
    const Delivery delivery = tower.stats.delivery;
    return delivery == Delivery::shot || delivery == Delivery::lob || delivery == Delivery::hitscan;
}

std::optional<GameCommand> command_of_click(const Player& player, Vec2 point) {
    const World& world = player.world;
    if (!world.game->on_map(point)) return std::nullopt;
    const Tower* selected = find_tower(world, player.hand.selected);
    if (player.hand.moving && selected != nullptr) {
        return GameCommand{.verb = Verb::move, .at = selected->spot, .to = tidy(point)};
    }
    if (const Tower* tower = tower_at(world, point)) {
        if (tower != selected) return std::nullopt;
        return GameCommand{.verb = Verb::upgrade, .at = tower->spot, .path = favoured_path(world, *tower)};
    }
    if (!player.hand.building) return std::nullopt;
    return GameCommand{
        .verb = Verb::build, .tower = world.rules().towers[*player.hand.building].name, .at = tidy(point)};
}

bool carry_out(Player& player, Intent intent) {
    switch (intent.deed) {
        case Deed::none: break;
        case Deed::pick: pick(player, intent.index); break;
        case Deed::turn_page: player.shop_page = intent.index; break;
        case Deed::put_down: player.hand = {}; break;
        case Deed::upgrade:
        case Deed::sell:
        case Deed::target:
        case Deed::move: command_tower(player, intent); break;
        case Deed::send_wave: send_wave(player); break;
        case Deed::aim:
            give_command(player, {.verb = Verb::aim, .aim = after(player.world.aim, AimMode::route)});
            break;
        case Deed::play_on: give_command(player, {.verb = Verb::play_on}); break;
        case Deed::difficulty: change_difficulty(player, intent.index); break;
        case Deed::pause: player.paused = !player.paused; break;
        case Deed::speed: player.speed = player.speed < 8 ? std::max(1.0, player.speed * 2) : 1; break;
        case Deed::restart: restart(player); break;
        case Deed::help: player.shows_help = !player.shows_help; break;
        case Deed::save_replay:
        case Deed::list_levels:
        case Deed::next_level:
        case Deed::open_level: return false;
    }
    return true;
}

}  // namespace trackwright
