#include "runtime/sim/phases.h"
#include "runtime/sim/queries.h"

namespace trackwright {
namespace {

int source_of(const Game& game, const SpawnGroup& group) {
    for (std::size_t i = 0; i < game.sources.size() && !group.route.empty(); ++i) {
        if (game.sources[i].route == group.route) return static_cast<int>(i);
    }
    return group.source - 1;
}

void spawn(World& world, const Spawner& spawner) {
    const EnemyType& type = world.rules().enemies[spawner.type];
    const std::size_t source = spawner.source >= 0 ? spawner.source : world.source_turn++ % world.source_ways.size();
    const SourceWays& ways = world.source_ways[source];
    const std::uint32_t walk = type.avoids_defences ? ways.wary : ways.direct;
    Enemy enemy{.id = ++world.last_enemy_id,
                .type = spawner.type,
                .way = type.flies ? ways.flight : walk,
                .wave = spawner.wave,
                .strength = spawner.strength,
                .modifiers = spawner.modifiers,
                .spawned_type = spawner.type};
    become(world, enemy, spawner.type);
    place_at(enemy, world.track_of(enemy), 0);
    world.enemies.push_back(enemy);
}

void reward_cleared_wave(World& world, int number) {
    const double bonus = wave_bonus(world.rules().economy, number);
    world.money += static_cast<std::int64_t>(bonus);
    ++world.waves_cleared;
    emit(world, {.kind = EventKind::wave_cleared, .wave = number, .amount = bonus});
    for (Tower& tower : world.towers) {
        if (tower.stats.income == 0) continue;
        world.money += tower.stats.income;
        tower.earned += tower.stats.income;
        emit(world, EventKind::earned, tower, tower.stats.income);
    }
}

}  // namespace

Spawner spawner_of(const World& world, const SpawnGroup& group, int wave) {
    const Rules& rules = world.rules();
    Spawner spawner{.next_at = world.tick + group.delay_s * ticks_per_second,
                    .spacing_ticks = group.spacing_s * ticks_per_second,
                    .left = group.count,
                    .wave = wave,
                    .source = source_of(*world.game, group),
                    .type = static_cast<std::uint16_t>(*index_named(rules.enemies, group.enemy)),
                    .modifiers = flags_named(rules.modifiers, group.modifiers),
                    .strength = strength_at(rules.growth, wave)};
    spawner.strength.hp *= group.hp_factor * world.difficulty.hp_factor;
    spawner.strength.speed *= world.difficulty.speed_factor;
    for (Flags bits = spawner.modifiers; bits != 0; bits &= bits - 1) {
        const Modifier& modifier = rules.modifiers[std::countr_zero(bits)];
        spawner.strength.hp *= modifier.hp_factor;
        spawner.strength.speed *= modifier.speed_factor;
    }
    return spawner;
}

void schedule_wave(World& world, double delay_s) {
    const bool waits = world.rules().schedule.start == WaveStart::on_request || world.wave >= world.last_wave;
    world.next_wave_at = waits ? never : world.tick + ticks_in(delay_s);
}

void start_wave(World& world) {
    LiveWave wave{.number = ++world.wave};
    for (const SpawnGroup& group : wave_at(world.game->level, wave.number).groups) {
        if (group.count < 1) continue;
        world.spawners.push_back(spawner_of(world, group, wave.number));
        wave.enemies_left += group.count;
    }
    world.live_waves.push_back(wave);
    world.effort += static_cast<std::int64_t>(10 * world.rules().growth.groups.size());
    world.next_wave_at = never;
    const Schedule& schedule = world.rules().schedule;
    if (schedule.start == WaveStart::timed) schedule_wave(world, schedule.interval_s);
    emit(world, {.kind = EventKind::wave_started, .wave = wave.number});
}

void spawn_enemies(World& world) {
    if (world.tick >= world.next_wave_at && world.live_waves.size() < max_live_waves) start_wave(world);
    bool any_done = false;
    for (Spawner& spawner : world.spawners) {
        while (spawner.next_at < world.tick + 0.5 && spawner.left > 0 && world.enemies.size() < max_live_enemies) {
            spawn(world, spawner);
            spawner.next_at += spawner.spacing_ticks;
            any_done |= --spawner.left == 0;
        }
    }
    if (any_done) std::erase_if(world.spawners, [](const Spawner& spawner) { return spawner.left == 0; });
}

void settle_waves(World& world) {
    if (world.lives <= 0) {
        world.outcome = Outcome::lost;
        return;
    }
    bool any_cleared = false;
    for (const LiveWave& wave : world.live_waves) {
        if (wave.enemies_left > 0) continue;
        reward_cleared_wave(world, wave.number);
        any_cleared = true;
    }
    if (!any_cleared) return;
    std::erase_if(world.live_waves, [](const LiveWave& wave) { return wave.enemies_left == 0; });
    if (!world.live_waves.empty()) return;
    const Schedule& schedule = world.rules().schedule;
    if (schedule.start == WaveStart::when_clear) schedule_wave(world, schedule.pause_s);
    if (world.wave < world.last_wave) return;
    world.outcome = Outcome::won;
    world.lives_at_win = world.lives;
}

}  // namespace trackwright
