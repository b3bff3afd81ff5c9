#include "runtime/sim/commands.h"

#include "runtime/sim/phases.h"
#include "runtime/sim/placement.h"
#include "runtime/sim/tower_stats.h"
#include "runtime/sim/ways/ways.h"

namespace trackwright {
namespace {

Refusal money_refusal(const World& world, int cost) {
    return world.sandbox || price(world, cost) <= world.money ? Refusal::none : Refusal::too_dear;
}

Refusal build_refusal(const World& world, const GameCommand& command) {
    const Rules& rules = world.rules();
    const std::optional<std::size_t> type = index_named(rules.towers, command.tower);
    if (!type) return Refusal::unknown_tower;
    if (!allows(rules.allowed.towers, command.tower)) return Refusal::not_allowed;
    if (world.towers.size() >= max_towers) return Refusal::too_many_towers;
    const Refusal refusal = placement_refusal(world, *type, command.at);
    return refusal != Refusal::none ? refusal : money_refusal(world, rules.towers[*type].cost);
}

Refusal upgrade_refusal(const World& world, const Tower& tower, int path) {
    const TowerType& type = world.rules().towers[tower.type];
    const Upgrade* upgrade = next_upgrade(world.rules(), tower, path);
    if (upgrade == nullptr) return Refusal::fully_upgraded;
    if (type.one_top_path && upgrade == &type.paths[path].tiers.back()) {
        for (std::size_t other = 0; other < type.paths.size(); ++other) {
            const std::size_t tier = tower.tiers[other];
            if (tier > 0 && tier == type.paths[other].tiers.size()) return Refusal::other_path_at_top;
        }
    }
    return money_refusal(world, upgrade->cost);
}

Refusal wave_refusal(const World& world) {
    if (world.wave >= world.last_wave) return Refusal::no_more_waves;
    const std::size_t most = world.rules().schedule.early_calls ? max_live_waves : 1;
    return world.live_waves.size() < most ? Refusal::none : Refusal::wave_in_progress;
}

Refusal tower_refusal(const World& world, const GameCommand& command) {
    const Tower* tower = tower_at(world, command.at);
    if (tower == nullptr) return Refusal::no_tower_there;
    if (command.verb == Verb::upgrade) return upgrade_refusal(world, *tower, command.path);
    if (command.verb != Verb::move) return Refusal::none;
    if (world.rules().towers[tower->type].walk_speed <= 0) return Refusal::cannot_walk;
    return placement_refusal(world, tower->type, command.to, tower->id);
}

void pay_for(World& world, Tower& tower, int cost, EventKind kind) {
    const std::int64_t paid = price(world, cost);
    world.money -= paid;
    tower.spent += paid;
    tower.stats = tower_stats(world.rules(), tower.type, tower.tiers);
    emit(world, kind, tower, static_cast<double>(paid));
}

void build(World& world, const GameCommand& command) {
    const std::size_t index = *index_named(world.rules().towers, command.tower);
    const TowerType& type = world.rules().towers[index];
    const Vec2 spot = snapped_spot(*world.game, index, command.at);
    world.towers.push_back({.ready_at = static_cast<double>(world.tick),
                            .tracks_target = type.attack.turn_deg_s > 0 || type.attack.keeps_target,
                            .type = static_cast<std::uint16_t>(index),
                            .id = ++world.last_tower_id,
                            .priority = type.attack.priority,
                            .at = spot,
                            .spot = spot});
    pay_for(world, world.towers.back(), type.cost, EventKind::built);
}

void change_tower(World& world, const GameCommand& command) {
    const auto place = world.towers.begin() + (tower_at(world, command.at) - world.towers.data());
    Tower& tower = *place;
    if (command.verb == Verb::upgrade) {
        const int cost = next_upgrade(world.rules(), tower, command.path)->cost;
        ++tower.tiers[command.path];
        pay_for(world, tower, cost, EventKind::upgraded);
    } else if (command.verb == Verb::target) {
        tower.priority = command.priority;
        tower.target = 0;
    } else if (command.verb == Verb::move) {
        tower.spot = snapped_spot(*world.game, tower.type, command.to);
        tower.walking = true;
        tower.target = 0;
    } else {
        world.money += sell_value(world, tower);
        emit(world, EventKind::sold, tower, static_cast<double>(sell_value(world, tower)));
        world.towers.erase(place);
    }
}

void change_aim(World& world, AimMode aim) {
    world.aim = aim;
    world.accuracy = {};
    for (Tower& tower : world.towers) tower.accuracy = {};
    for (Shot& shot : world.shots) shot.counted = false;
}

void play_on(World& world) {
    world.outcome = Outcome::playing;
    world.last_wave = never;
    schedule_wave(world, world.rules().schedule.lead_in_s);
}

}  // namespace

std::string_view refusal_text(Refusal refusal) {
    switch (refusal) {
        case Refusal::none: break;
        case Refusal::game_over: return "The game is over";
        case Refusal::unknown_tower: return "There is no such tower";
        case Refusal::not_allowed: return "Not allowed in this level";
        case Refusal::too_dear: return "Not enough money";
        case Refusal::near_edge: return "Too near the edge";
        case Refusal::near_tower: return "Too near another tower";
        case Refusal::near_route: return "Too near the route";
        case Refusal::blocked_ground: return "The ground is blocked";
        case Refusal::no_pad: return "Towers stand only on pads";
        case Refusal::off_road: return "Traps go on the road";
        case Refusal::enemy_in_way: return "An enemy is in the way";
        case Refusal::seals_way: return "That would seal the way";
        case Refusal::too_many_towers: return "No more towers can be built";
        case Refusal::no_tower_there: return "There is no tower there";
        case Refusal::fully_upgraded: return "Fully upgraded";
        case Refusal::other_path_at_top: return "Only one path may reach its top";
        case Refusal::cannot_walk: return "This tower cannot walk";
        case Refusal::wave_in_progress: return "A wave is still on the map";
        case Refusal::no_more_waves: return "There are no more waves";
        case Refusal::not_won: return "The level has not been won";
    }
    return "";
}

Refusal refusal_of(const World& world, const GameCommand& command) {
    if (command.verb == Verb::play_on) {
        if (world.outcome != Outcome::won) return Refusal::not_won;
        return world.rules().growth.groups.empty() ? Refusal::no_more_waves : Refusal::none;
    }
    if (world.outcome != Outcome::playing) return Refusal::game_over;
    switch (command.verb) {
        case Verb::build: return build_refusal(world, command);
        case Verb::send_wave: return wave_refusal(world);
        case Verb::aim: return Refusal::none;
        default: return tower_refusal(world, command);
    }
}

Refusal apply_command(World& world, const GameCommand& command) {
    if (const Refusal refusal = refusal_of(world, command); refusal != Refusal::none) return refusal;
    switch (command.verb) {
        case Verb::send_wave: start_wave(world); return Refusal::none;
        case Verb::aim: change_aim(world, command.aim); return Refusal::none;
        case Verb::play_on: play_on(world); return Refusal::none;
        case Verb::target: change_tower(world, command); return Refusal::none;
        case Verb::build: build(world, command); break;
        default: change_tower(world, command);
    }
    index_towers(world);
    update_ways(world);
    return Refusal::none;
}

}  // namespace trackwright
