#include "runtime/sim/combat/aim.h"
#include "runtime/sim/combat/damage.h"
#include "runtime/sim/phases.h"

namespace trackwright {
namespace {

constexpr double patrol_share_of_range = 0.6;
constexpr double patrol_share_of_speed = 0.35;
constexpr double chase_share_of_range = 1.5;

void let_go(Bee& bee, Enemy* prey) {
    if (prey != nullptr) prey->traits &= static_cast<std::uint8_t>(~trait::claimed);
    bee.target = 0;
}

/// The enemy that it is after, or else the nearest in the hive's range that no other bee has.
Enemy* lock_on(World& world, Bee& bee, const Tower& hive) {
    const std::uint8_t ignores = hive.stats.payload.ignores;
    Enemy* prey = with_id(world.enemies, bee.target);
    const double leash = hive.stats.range * chase_share_of_range;
    if (prey != nullptr && (prey->traits & ignores) == 0 && distance(prey->at, hive.at) <= leash) return prey;
    let_go(bee, prey);
    if (hive.walking) return nullptr;
    prey = best_in_range(world, hive, ignores | trait::claimed,
                         [&](const Enemy& enemy) { return length_squared(enemy.at - bee.at); });
    if (prey == nullptr) return nullptr;
    bee.target = prey->id;
    prey->traits |= trait::claimed;
    return prey;
}

/// A little way on round the hive.
Vec2 patrol_point(const Bee& bee, const Tower& hive) {
    const Vec2 outward = bee.at == hive.at ? hive.facing : unit(bee.at - hive.at);
    return hive.at + unit(outward + perpendicular(outward) * 0.6) * (hive.stats.range * patrol_share_of_range);
}

void steer(Bee& bee, Vec2 goal, double speed, double acceleration) {
    const Vec2 change = unit(goal - bee.at) * (speed * tick_s) - bee.velocity;
    bee.velocity += unit(change) * std::min(length(change), acceleration * tick_s * tick_s);
}

/// False once it has stung, or lost its hive.
bool fly(World& world, Bee& bee) {
    Tower* hive = with_id(world.towers, bee.hive);
    if (hive == nullptr) {
        let_go(bee, with_id(world.enemies, bee.target));
        return false;
    }
    const Attack& attack = world.rules().towers[hive->type].attack;
    Enemy* prey = lock_on(world, bee, *hive);
    if (prey == nullptr) {
        steer(bee, patrol_point(bee, *hive), hive->stats.shot_speed * patrol_share_of_speed, attack.acceleration);
        bee.at += bee.velocity;
        return true;
    }
    steer(bee, prey->at, hive->stats.shot_speed, attack.acceleration);
    const Vec2 offset_before = bee.at - prey->was_at;
    bee.at += bee.velocity;
    if (distance_to_segment({}, offset_before, bee.at - prey->at) > prey->radius + attack.shot_radius) return true;
    let_go(bee, prey);
    --hive->bees;
    impact(world, prey->at, static_cast<std::uint32_t>(prey - world.enemies.data()), hive->stats.payload, hive);
    return false;
}

}  // namespace

void move_bees(World& world) {
    std::size_t kept = 0;
    for (Bee& bee : world.bees) {
        if (is_tick_full(world) || fly(world, bee)) world.bees[kept++] = bee;
    }
    world.bees.resize(kept);
}

}  // namespace trackwright
