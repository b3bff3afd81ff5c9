#include <span>

#include "runtime/sim/combat/aim.h"
#include "runtime/sim/combat/damage.h"
#include "runtime/sim/combat/intercept.h"
#include "runtime/sim/phases.h"

namespace trackwright {
namespace {

constexpr double fan_step_deg = 9;
constexpr double chain_share_of_range = 0.5;

const Attack& attack_of(const World& world, const Tower& tower) { return world.rules().towers[tower.type].attack; }

void walk(const World& world, Tower& tower) {
    const double stride = world.rules().towers[tower.type].walk_speed * tick_s;
    const Vec2 ahead = tower.spot - tower.at;
    tower.walking = length(ahead) > stride;
    if (tower.walking) tower.facing = unit(ahead);
    tower.at = tower.walking ? tower.at + tower.facing * stride : tower.spot;
}

/// True when it ends up facing `point`.
bool turn_to(const World& world, Tower& tower, Vec2 point) {
    if (point == tower.at) return true;
    const Vec2 wanted = unit(point - tower.at);
    const double step_deg = attack_of(world, tower).turn_deg_s * tick_s;
    if (step_deg > 0) {
        const Vec2 step = direction_at(cross(tower.facing, wanted) < 0 ? -step_deg : step_deg);
        if (dot(tower.facing, wanted) < step.x) {
            tower.facing = unit(rotated(tower.facing, step));
            return false;
        }
    }
    tower.facing = wanted;
    return true;
}

const Enemy* choose_target(World& world, const Tower& tower, bool ready) {
    if (tower.tracks_target && (!ready || attack_of(world, tower).keeps_target)) {
        const Enemy* kept = with_id(world.enemies, tower.target);
        if (kept != nullptr && can_target(world, tower, *kept)) return kept;
    }
    return with_ranking(world, tower,
                        [&](auto rank) { return best_in_range(world, tower, tower.stats.payload.ignores, rank); });
}

void launch(World& world, Tower& tower, const Enemy& target, Vec2 mark) {
    const TowerStats& stats = tower.stats;
    const bool aimed = stats.delivery != Delivery::radial;
    const double speed = stats.shot_speed * tick_s;
    Shot shot{.at = tower.at,
              .radius = attack_of(world, tower).shot_radius,
              .life_ticks = shot_life_ticks(world, tower),
              .pierce = stats.pierce,
              .tower = tower.id,
              .target = aimed ? target.id : 0,
              .tower_type = tower.type,
              .lobbed = stats.delivery == Delivery::lob,
              .counted = aimed,
              .payload = stats.payload};
    if (shot.lobbed) shot.life_ticks = std::max(0.01, distance(mark, tower.at) / speed);
    const Vec2 ahead = aimed ? tower.facing : Vec2{1, 0};
    const double step_deg = aimed ? fan_step_deg : 360.0 / stats.shots;
    for (int i = 0; i < stats.shots; ++i) {
        const int steps = i % 2 == 1 ? (i + 1) / 2 : -i / 2;  // The first flies true, and the rest to either side.
        shot.velocity = (i == 0 ? ahead : rotated(ahead, direction_at(steps * step_deg))) * speed;
        world.shots.push_back(shot);
    }
    if (aimed) {
        const double lead = distance(mark, target.at) * stats.shots;
        for (Accuracy* accuracy : {&tower.accuracy, &world.accuracy}) {
            accuracy->fired += stats.shots;
            accuracy->total_lead += lead;
        }
    }
    emit(world, {.kind = EventKind::fired, .type = tower.type, .tower = tower.id, .at = tower.at, .to = mark});
}

/// Strikes the target and then, with pierce to spare, the enemies nearest to it.
void send_beam(World& world, Tower& tower, const Enemy& target) {
    const Payload& payload = tower.stats.payload;
    std::vector<World::Scratch::Contact>& chain = world.scratch.contacts;
    chain.assign(1, {-1, static_cast<std::uint32_t>(&target - world.enemies.data())});
    if (tower.stats.pierce > 1) {
        const double reach = tower.stats.range * chain_share_of_range;
        for_each_enemy(world, world.scratch.enemy_grid.window(target.at, reach), payload.ignores,
                       [&](std::uint32_t index, const Enemy& enemy) {
                           const double squared = length_squared(enemy.at - target.at);
                           if (&enemy != &target && squared <= reach * reach) chain.push_back({squared, index});
                       });
        keep_first_contacts(world, tower.stats.pierce);
    }
    Vec2 from = tower.at;
    for (const World::Scratch::Contact& link : chain) {
        if ((world.enemies[link.enemy].traits & payload.ignores) != 0) continue;
        const Vec2 to = world.enemies[link.enemy].at;
        emit(world, {.kind = EventKind::beam, .type = tower.type, .tower = tower.id, .at = from, .to = to});
        impact(world, to, link.enemy, payload, &tower);
        from = to;
    }
}

bool pulse(World& world, Tower& tower) {
    std::vector<std::uint32_t>& victims = world.scratch.victims;
    victims.clear();
    for_each_enemy(world, tower.window, tower.stats.payload.ignores, [&](std::uint32_t index, const Enemy& enemy) {
        if (in_range(tower, enemy)) victims.push_back(index);
    });
    if (victims.empty()) return false;
    emit(world, EventKind::pulse, tower, tower.stats.range);
    strike_victims(world, tower.stats.payload, &tower);
    return true;
}

bool hatch_bee(World& world, Tower& hive) {
    if (hive.bees >= hive.stats.shots || world.bees.size() >= max_shots) return false;
    ++hive.bees;
    world.bees.push_back({.at = hive.at, .hive = hive.id});
    return true;
}

bool aim_and_fire(World& world, Tower& tower, bool ready) {
    const Enemy* target = choose_target(world, tower, ready);
    if (tower.tracks_target) tower.target = target != nullptr ? target->id : 0;
    if (target == nullptr) return false;
    const std::optional<Vec2> mark = meeting_point(world, tower, *target);
    const bool facing = tower.stats.delivery == Delivery::radial || turn_to(world, tower, mark.value_or(target->at));
    if (!ready || !facing || !mark) return false;
    if (tower.stats.delivery == Delivery::hitscan) {
        send_beam(world, tower, *target);
        return true;
    }
    if (world.shots.size() >= max_shots) return false;
    launch(world, tower, *target, *mark);
    return true;
}

bool attack(World& world, Tower& tower, bool ready) {
    switch (tower.stats.delivery) {
        case Delivery::none: return false;
        case Delivery::pulse: return ready && pulse(world, tower);
        case Delivery::bees: return ready && hatch_bee(world, tower);
        default: return aim_and_fire(world, tower, ready);
    }
}

[[gnu::noinline]] void work(World& world, Tower& tower) {
    if (tower.walking) return walk(world, tower);
    const double now = world.tick;
    const bool ready = now >= tower.ready_at;
    if ((!ready && !tower.tracks_target) || !attack(world, tower, ready)) return;
    // Under steady fire the fraction of a tick carries over, so that the rate is exact.
    tower.ready_at = (now - tower.ready_at < 1 ? tower.ready_at : now) + tower.stats.reload_s * ticks_per_second;
    tower.fired_at = world.tick;
}

World::Scratch::Watch watch_of(const Tower& tower) {
    if (tower.walking || tower.target != 0) return {};
    return {tower.tracks_target ? 0 : tower.ready_at,
            tower.stats.delivery == Delivery::bees ? SpatialGrid::always : tower.window};
}

}  // namespace

void work_towers(World& world) {
    const double now = world.tick;
    const std::span<World::Scratch::Watch> watches = world.scratch.watches;
    for (World::Scratch::Watch& watch : watches) {
        // One branch for both tests, as it is seldom taken, whereas each of them often holds.
        if ((int{now >= watch.from} & int{world.scratch.enemy_grid.may_hold(watch.window)}) == 0) [[likely]]
            continue;
        if (is_tick_full(world)) return;
        Tower& tower = world.towers[&watch - watches.data()];
        work(world, tower);
        watch = watch_of(tower);
    }
}

}  // namespace trackwright
