#include "runtime/sim/combat/damage.h"
#include "runtime/sim/phases.h"

namespace trackwright {
namespace {

void count_result(World& world, const Shot& shot, Tower* tower, bool hit) {
    if (!shot.counted) return;
    const Enemy* target = hit ? nullptr : with_id(world.enemies, shot.target);
    const bool orphan = !hit && (target == nullptr || (target->traits & shot.payload.ignores) != 0);
    for (Accuracy* accuracy : {&world.accuracy, tower != nullptr ? &tower->accuracy : nullptr}) {
        if (accuracy == nullptr) continue;
        ++(hit ? accuracy->hits : accuracy->misses);
        if (orphan) ++accuracy->orphans;
    }
}

void miss(World& world, const Shot& shot) {
    if (shot.target == 0) return;
    count_result(world, shot, with_id(world.towers, shot.tower), false);
    emit(world, {.kind = EventKind::missed, .type = shot.tower_type, .tower = shot.tower, .at = shot.at});
}

/// Notes a contact if the shot touches the enemy in the first `share` of this tick, both being in motion.
void try_contact(World& world, const Shot& shot, double share, const Enemy& enemy, std::size_t index) {
    const Vec2 offset = shot.at - enemy.was_at;
    const Vec2 motion = shot.velocity - (enemy.at - enemy.was_at);
    const double reach = enemy.radius + shot.radius;
    const double outside = length_squared(offset) - reach * reach;
    const double closing = -dot(offset, motion);
    const double discriminant = closing * closing - length_squared(motion) * outside;
    // Misses all leave by one branch, which a processor can predict. Entry is no sooner than outside / (2 closing).
    const double margin = std::min(discriminant, 2.01 * closing - outside);
    // A piercing shot strikes only as it enters, so never the same enemy twice, nor the children around it.
    if (shot.has_hit ? !(std::min(margin, outside) >= 0) : !(std::max(margin, -outside) >= 0)) [[likely]]
        return;
    if ((enemy.traits & shot.payload.ignores) != 0 || (shot.has_hit && outside == 0)) return;
    const double entry = outside <= 0 ? 0 : outside / (closing + std::sqrt(discriminant));
    if (entry <= share) world.scratch.contacts.emplace_back() = {entry, static_cast<std::uint32_t>(index)};
}

[[gnu::flatten]] void sweep(World& world, const Shot& shot, double share) {
    World::Scratch& scratch = world.scratch;
    const Vec2 half = shot.velocity * 0.5;
    const double reach = shot.radius + std::max(std::abs(half.x), std::abs(half.y));
    scratch.contacts.clear();
    const Enemy* const enemies = world.enemies.data();
    const SpatialGrid::Window window = scratch.enemy_grid.window(shot.at + half, reach);
    world.effort += scratch.enemy_grid.for_each(
        window, [&](std::size_t index) { try_contact(world, shot, share, enemies[index], index); });
}

void strike_contacts(World& world, Shot& shot) {
    Tower* tower = with_id(world.towers, shot.tower);
    if (!shot.has_hit) count_result(world, shot, tower, true);
    shot.has_hit = true;
    if (shot.payload.splash_radius > 0) shot.pierce = 1;
    keep_first_contacts(world, shot.pierce);
    for (const World::Scratch::Contact& contact : world.scratch.contacts) {
        impact(world, shot.at + shot.velocity * contact.order, contact.enemy, shot.payload, tower);
        --shot.pierce;
    }
}

void land(World& world, Shot& shot) {
    shot.velocity = {};
    shot.pierce = 1;
    sweep(world, shot, 1);
    if (!world.scratch.contacts.empty()) return strike_contacts(world, shot);
    miss(world, shot);
    if (shot.payload.splash_radius > 0)
        impact(world, shot.at, no_enemy, shot.payload, with_id(world.towers, shot.tower));
}

/// False when the shot has ended.
bool fly(World& world, Shot& shot) {
    const double share = std::min(1.0, shot.life_ticks - shot.flown_ticks);
    if (!shot.lobbed) {
        sweep(world, shot, share);
        if (!world.scratch.contacts.empty()) strike_contacts(world, shot);
    }
    shot.at += shot.velocity * share;
    shot.flown_ticks += 1;
    if (shot.pierce > 0 && shot.flown_ticks < shot.life_ticks && world.game->on_map(shot.at)) return true;
    if (shot.lobbed) {
        land(world, shot);
    } else if (!shot.has_hit) {
        miss(world, shot);
    }
    return false;
}

}  // namespace

void move_shots(World& world) {
    std::vector<Shot>& shots = world.shots;
    for (std::size_t i = 0; i < shots.size() && !is_tick_full(world);) {
        if (fly(world, shots[i])) {
            ++i;
        } else {
            shots[i] = shots.back();
            shots.pop_back();
        }
    }
}

}  // namespace trackwright
