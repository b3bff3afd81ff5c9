// An enemy from its birth to its arrival, but for what attacks do to it.
#include <utility>

#include "runtime/sim/phases.h"
#include "runtime/sim/ways/terrain.h"

namespace trackwright {
namespace {

constexpr double drift_share_of_pace = 0.5;

bool walks_home(const Enemy& enemy) { return enemy.mind == Mind::confused || enemy.mind == Mind::charmed; }

void set_trait(Enemy& enemy, std::uint8_t bit, bool on) {
    enemy.traits = static_cast<std::uint8_t>(on ? enemy.traits | bit : enemy.traits & ~bit);
}

/// A walker that comes of a flier makes for its source's road, and a flier that comes of a walker for its flight line.
void change_element(const World& world, Enemy& enemy, bool flies) {
    const SourceWays& ways = world.source_ways[world.ways[enemy.way].source];
    const std::uint32_t way = flies ? ways.flight : ways.direct;
    switch_way(world, enemy, way, world.ways[way].track->distance_nearest(enemy.at));
}

void run_timers(World& world, Enemy& enemy) {
    if (enemy.regrow_at != 0 && world.tick >= enemy.regrow_at) {
        become(world, enemy, world.game->kinds[enemy.spawned_type].regrows_to[enemy.type]);
    } else {
        refresh(world, enemy);
    }
}

void drift_onto_track(Enemy& enemy) {
    const double gap = length(enemy.offset);
    const double closed = std::abs(enemy.pace) * drift_share_of_pace;
    enemy.offset = gap > closed ? enemy.offset * (1 - closed / gap) : Vec2{};
}

/// A move that is more than a step along one leg.
[[gnu::noinline]] void move_with_care(World& world, Enemy& enemy, const Track& track) {
    if (world.tick >= enemy.next_change) {
        run_timers(world, enemy);
        drift_onto_track(enemy);
    }
    place_at(enemy, track, enemy.distance + enemy.pace);
    if (enemy.to_go <= 0 || enemy.distance <= 0) world.scratch.any_at_end = true;
}

bool has_arrived(const Enemy& enemy) {
    return (walks_home(enemy) ? enemy.distance : enemy.to_go) <= 0 && enemy.offset == Vec2{};
}

void send_home(World& world, const Enemy& enemy) {
    const int reward = world.rules().enemies[enemy.type].reward;
    world.money += reward;
    ++world.sent_home;
    emit(world, {.kind = EventKind::went_home,
                 .type = enemy.type,
                 .wave = enemy.wave,
                 .at = enemy.at,
                 .amount = static_cast<double>(reward)});
}

}  // namespace

void refresh(const World& world, Enemy& enemy) {
    enemy.next_change = enemy.offset == Vec2{} ? never : 0;
    const auto running = [&](int until) {
        if (until > world.tick) enemy.next_change = std::min(enemy.next_change, until);
        return until > world.tick;
    };
    if (!running(enemy.slow_until)) enemy.slow_factor = 1;
    if (!running(enemy.mind_until)) enemy.mind = Mind::clear;
    running(enemy.regrow_at);
    set_trait(enemy, trait::dazed, running(enemy.dazed_until));
    set_trait(enemy, trait::ally, enemy.mind == Mind::charmed);
    const double pace = enemy.mind == Mind::asleep ? 0 : plain_pace(world, enemy) * enemy.slow_factor;
    enemy.pace = walks_home(enemy) ? -pace : pace;
}

void become(World& world, Enemy& enemy, std::uint16_t type) {
    const EnemyType& body = world.rules().enemies[type];
    if (body.flies != world.rules().enemies[enemy.type].flies) change_element(world, enemy, body.flies);
    enemy.type = type;
    enemy.hp = body.hp * enemy.strength.hp;
    enemy.radius = body.radius;
    set_trait(enemy, trait::flying, body.flies);
    set_trait(enemy, trait::walking, !body.flies);
    enemy.regrow_at = 0;
    for (Flags bits = enemy.modifiers; bits != 0; bits &= bits - 1) {
        const Modifier& modifier = world.rules().modifiers[std::countr_zero(bits)];
        if (modifier.camouflaged) enemy.traits |= trait::camouflaged;
        if (modifier.regrow_s > 0 && type != enemy.spawned_type) {
            enemy.regrow_at = world.tick + std::max(1, ticks_in(modifier.regrow_s));
        }
    }
    refresh(world, enemy);
}

void move_enemies(World& world) {
    const int now = world.tick;
    const Way* const ways = world.ways.data();
    Enemy* next = world.enemies.data();
    // Each disc holds all that the enemy covered in this tick.
    world.scratch.enemy_grid.fill(world.enemies.size(), [&](std::uint32_t /*index*/) {
        Enemy& enemy = *next++;
        const Track& track = *ways[enemy.way].track;
        const Track::Leg& leg = track.legs[enemy.leg];
        const double distance = enemy.distance + enemy.pace;
        enemy.was_at = enemy.at;
        if (now < enemy.next_change && distance > leg.start && distance < leg.end) [[likely]] {
            enemy.distance = distance;
            enemy.to_go = track.length - distance;
            enemy.at = leg.from + leg.direction * (distance - leg.start);
            return SpatialGrid::Disc{enemy.at, enemy.radius + std::abs(enemy.pace)};
        }
        move_with_care(world, enemy, track);
        return SpatialGrid::Disc{enemy.at, enemy.radius + length(enemy.at - enemy.was_at)};
    });
}

void rally_charmed(World& world) {
    constexpr int ticks_between_calls = 15;
    const auto is_charmed = [](const Enemy& enemy) { return enemy.mind == Mind::charmed; };
    if (world.tick % ticks_between_calls != 0 || std::none_of(world.enemies.begin(), world.enemies.end(), is_charmed))
        return;
    std::vector<std::uint32_t>& rallied = world.scratch.victims;
    for (const Enemy& caller : world.enemies) {
        const double radius = world.rules().enemies[caller.type].rally_radius;
        if (radius <= 0 || caller.mind != Mind::clear || is_tick_full(world)) continue;
        rallied.clear();
        for_each_enemy(world, world.scratch.enemy_grid.window(caller.at, radius), trait::gone,
                       [&](std::uint32_t index, const Enemy& enemy) {
                           const bool near = length_squared(enemy.at - caller.at) <= radius * radius;
                           if (near && is_charmed(enemy)) rallied.push_back(index);
                       });
        for (const std::uint32_t index : rallied) {
            Enemy& enemy = world.enemies[index];
            clear_mind(world, enemy);
            emit(world,
                 {.kind = EventKind::rallied, .type = enemy.type, .wave = enemy.wave, .at = enemy.at, .to = caller.at});
        }
    }
}

void clear_mind(const World& world, Enemy& enemy) {
    enemy.dazed_until -= enemy.mind_until - world.tick;  // The recovery starts now.
    enemy.mind_until = world.tick;
    refresh(world, enemy);
}

void leak(World& world, const Enemy& enemy, std::uint16_t type) {
    const double cost = world.game->kinds[type].contents.lives;
    world.lives = std::max<std::int64_t>(0, world.lives - static_cast<std::int64_t>(cost));
    ++world.leaks;
    emit(world, {.kind = EventKind::leaked, .type = type, .wave = enemy.wave, .at = enemy.at, .amount = cost});
}

void collect_arrivals(World& world) {
    if (!std::exchange(world.scratch.any_at_end, false)) return;
    for (std::uint32_t index = 0; index < world.enemies.size(); ++index) {
        const Enemy& enemy = world.enemies[index];
        if ((enemy.traits & trait::gone) != 0 || !has_arrived(enemy)) continue;
        mark_gone(world, index);
        if (walks_home(enemy)) {
            send_home(world, enemy);
        } else {
            leak(world, enemy, enemy.type);
        }
    }
}

void remove_gone(World& world) {
    std::vector<Enemy>& enemies = world.enemies;
    const std::uint32_t first = std::exchange(world.scratch.first_gone, UINT32_MAX);
    if (first == UINT32_MAX) return;
    const auto is_gone = [](const Enemy& enemy) { return (enemy.traits & trait::gone) != 0; };
    enemies.erase(std::remove_if(enemies.begin() + first, enemies.end(), is_gone), enemies.end());
}

}  // namespace trackwright
