#include "runtime/sim/combat/damage.h"

#include "runtime/sim/phases.h"
#include "runtime/sim/ways/ways.h"

namespace trackwright {
namespace {

Mind mind_under(EffectKind kind) {
    if (kind == EffectKind::sleep) return Mind::asleep;
    return kind == EffectKind::confuse ? Mind::confused : Mind::charmed;
}

void afflict(World& world, Enemy& enemy, const Effect& effect, double duration_factor) {
    const int until = world.tick + 1 + ticks_in(effect.duration_s * duration_factor);
    if (effect.kind == EffectKind::slow) {
        if (effect.speed_factor > enemy.slow_factor) return;
        enemy.slow_until = effect.speed_factor < enemy.slow_factor ? until : std::max(until, enemy.slow_until);
        enemy.slow_factor = effect.speed_factor;
    } else if ((enemy.traits & trait::dazed) == 0) {
        enemy.mind = mind_under(effect.kind);
        enemy.mind_until = until;
        enemy.dazed_until = until + ticks_in(effect.recovery_s);
        enemy.wakes_on_damage = effect.ends_on_damage;
    }
    refresh(world, enemy);
}

void apply_effects(World& world, Enemy& enemy, const Payload& payload, const Tower* tower) {
    for (Flags bits = payload.effects; bits != 0; bits &= bits - 1) {
        const int index = std::countr_zero(bits);
        const Effect& effect = world.rules().effects[index];
        const double resistance = world.game->kinds[enemy.type].resistances[index];
        if (effect.kind != EffectKind::lure) {
            if (!roll(world, resistance)) afflict(world, enemy, effect, payload.duration_factor);
        } else if (tower != nullptr) {
            lure(world, enemy, *tower, resistance);
        }
    }
}

void release_children(World& world, std::uint32_t parent) {
    double behind = 0;
    for (const std::uint16_t type : world.game->kinds[world.enemies[parent].type].children) {
        if (world.enemies.size() >= 2 * max_live_enemies) {
            leak(world, world.enemies[parent], type);
            continue;
        }
        Enemy& child = world.enemies.emplace_back(world.enemies[parent]);
        child.id = ++world.last_enemy_id;
        child.traits = 0;
        become(world, child, type);
        place_at(child, world.track_of(child), child.distance - behind);
        child.was_at = child.at;
        world.scratch.enemy_grid.add({child.at, child.radius});
        count_in_wave(world, child.wave, 1);
        behind += world.rules().child_spacing;
    }
}

void pop(World& world, std::uint32_t index, Tower* tower) {
    Enemy& enemy = world.enemies[index];
    const int reward = world.rules().enemies[enemy.type].reward;
    mark_gone(world, index);
    world.money += reward;
    ++world.pops;
    if (tower != nullptr) ++tower->pops;
    emit(world, {.kind = EventKind::popped,
                 .type = enemy.type,
                 .tower = tower != nullptr ? tower->id : 0,
                 .wave = enemy.wave,
                 .at = enemy.at,
                 .amount = static_cast<double>(reward)});
    release_children(world, index);
}

bool is_immune(const World& world, const Enemy& enemy, const Payload& payload) {
    return (world.game->kinds[enemy.type].immunities & payload.damage_type) != 0;
}

double past_shield(const World& world, const Enemy& enemy, double damage) {
    return damage - world.rules().enemies[enemy.type].shield * enemy.strength.shield;
}

void strike(World& world, std::uint32_t enemy, const Payload& payload, Tower* tower) {
    Enemy& struck = world.enemies[enemy];
    if (is_immune(world, struck, payload)) return;
    double damage = past_shield(world, struck, payload.damage);
    if (damage > 0 && struck.mind != Mind::clear && struck.wakes_on_damage) clear_mind(world, struck);
    apply_effects(world, struck, payload, tower);
    while (damage > 0) {
        double& hp = world.enemies[enemy].hp;
        const double taken = std::min(damage, hp);
        if (tower != nullptr) tower->damage_dealt += taken;
        hp -= taken;
        if (hp > 1e-9) return;  // Ten hits of 0.1 leave a speck of 1 hp.
        const auto first_child = static_cast<std::uint32_t>(world.enemies.size());
        pop(world, enemy, tower);
        if (first_child == world.enemies.size() || is_immune(world, world.enemies[first_child], payload)) return;
        enemy = first_child;
        damage = past_shield(world, world.enemies[enemy], damage - taken);
    }
}

}  // namespace

void strike_victims(World& world, const Payload& payload, Tower* tower) {
    const std::vector<std::uint32_t>& victims = world.scratch.victims;
    world.effort += static_cast<std::int64_t>(4 * victims.size());
    for (const std::uint32_t victim : victims) strike(world, victim, payload, tower);
}

void impact(World& world, Vec2 at, std::uint32_t enemy, const Payload& payload, Tower* tower) {
    const double splash = payload.splash_radius;
    emit(world, {.kind = splash > 0 ? EventKind::blast : EventKind::hit,
                 .type = tower != nullptr ? tower->type : std::uint16_t{0},
                 .tower = tower != nullptr ? tower->id : 0,
                 .at = at,
                 .amount = splash});
    if (splash <= 0) return strike(world, enemy, payload, tower);
    World::Scratch& scratch = world.scratch;
    scratch.victims.assign(enemy == no_enemy ? 0 : 1, enemy);
    for_each_enemy(world, scratch.enemy_grid.window(at, splash), payload.ignores,
                   [&](std::uint32_t index, const Enemy& other) {
                       const double reach = splash + other.radius;
                       if (index != enemy && length_squared(other.at - at) <= reach * reach) {
                           scratch.victims.push_back(index);
                       }
                   });
    strike_victims(world, payload, tower);
}

void keep_first_contacts(World& world, int count) {
    using Contact = World::Scratch::Contact;
    std::vector<Contact>& contacts = world.scratch.contacts;
    if (contacts.size() < 2) return;
    const auto end = contacts.begin() + std::min<std::ptrdiff_t>(count, std::ssize(contacts));
    std::partial_sort(contacts.begin(), end, contacts.end(), [](const Contact& a, const Contact& b) {
        return a.order != b.order ? a.order < b.order : a.enemy < b.enemy;
    });
    contacts.erase(end, contacts.end());
}

}  // namespace trackwright
