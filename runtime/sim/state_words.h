#pragma once

// A world's state as a row of 64-bit words, field by field. Hashing, saving and loading all follow this one list.
#include <cstdint>
#include <type_traits>

#include "runtime/sim/world.h"

namespace trackwright {

/// `Words` has `word(std::uint64_t&)`, which reads or fills it, and `loads`, which says which.
template <class Words>
struct StateWalk {
    Words& words;

    template <class... Types>
    void all(Types&... values) {
        (one(values), ...);
    }

    template <class Type>
    void one(Type& value) {
        if constexpr (std::is_same_v<Type, double>) {
            // Emscripten 3.1.6 has no std::bit_cast.
            auto word = __builtin_bit_cast(std::uint64_t, value);
            words.word(word);
            if constexpr (Words::loads) value = __builtin_bit_cast(double, word);
        } else {
            auto word = static_cast<std::uint64_t>(value);
            words.word(word);
            if constexpr (Words::loads) value = static_cast<Type>(word);
        }
    }

    template <class List>
    void list(List& items) {
        std::uint64_t size = items.size();
        words.word(size);
        if constexpr (Words::loads) items.resize(words.checked_size(size));
        for (auto& item : items) one(item);
    }

    void one(char& letter) {
        auto code = static_cast<unsigned char>(letter);  // Plain char is signed on only some machines.
        one(code);
        if constexpr (Words::loads) letter = static_cast<char>(code);
    }
    void one(Vec2& v) { all(v.x, v.y); }
    void one(Strength& v) { all(v.hp, v.shield, v.speed); }
    void one(Accuracy& v) { all(v.fired, v.hits, v.misses, v.orphans, v.total_lead); }
    void one(Payload& v) { all(v.damage, v.splash_radius, v.duration_factor, v.damage_type, v.effects, v.ignores); }
    void one(TowerStats& v) {
        all(v.delivery, v.range, v.reload_s, v.shot_speed, v.shots, v.pierce, v.income, v.payload);
    }
    void one(Bee& v) { all(v.at, v.velocity, v.hive, v.target); }
    void one(LiveWave& v) { all(v.number, v.enemies_left); }
    void one(SourceWays& v) { all(v.direct, v.wary, v.flight); }
    void one(Spawner& v) { all(v.next_at, v.spacing_ticks, v.left, v.wave, v.source, v.type, v.modifiers, v.strength); }

    void one(Difficulty& v) {
        list(v.name);
        all(v.hp_factor, v.speed_factor, v.cost_factor, v.money_factor, v.lives_factor, v.score_factor);
    }

    void one(Enemy& v) {
        all(v.at, v.was_at, v.radius, v.to_go, v.id, v.type, v.traits, v.mind, v.way, v.leg, v.distance, v.pace,
            v.offset, v.next_change, v.wave, v.hp, v.strength, v.modifiers, v.spawned_type, v.wakes_on_damage,
            v.slow_factor, v.slow_until, v.mind_until, v.dazed_until, v.regrow_at, v.lured_by);
    }

    void one(Tower& v) {
        all(v.ready_at, v.target, v.walking, v.tracks_target, v.type, v.id, v.priority, v.at, v.spot, v.facing, v.stats,
            v.bees, v.fired_at, v.spent, v.earned, v.pops, v.damage_dealt, v.accuracy);
        for (std::uint8_t& tier : v.tiers) one(tier);
    }

    void one(Shot& v) {
        all(v.at, v.velocity, v.radius, v.flown_ticks, v.life_ticks, v.pierce, v.tower, v.target, v.tower_type,
            v.lobbed, v.has_hit, v.counted, v.payload);
    }

    /// A way that is loaded over a fixed one keeps that track.
    void one(Way& v) {
        all(v.source, v.lure, v.lure_cell);
        std::vector<Vec2> points = v.track.use_count() > 0 ? v.track->points : std::vector<Vec2>();
        list(points);
        if constexpr (Words::loads) {
            if (!points.empty()) v.track = std::make_shared<Track>(track_through(points));
        }
    }

    void one(World& v) {
        all(v.difficulty, v.sandbox, v.tick, v.outcome, v.money, v.lives, v.aim, v.wave, v.last_wave, v.next_wave_at,
            v.waves_cleared, v.pops, v.sent_home, v.leaks, v.lives_at_win, v.accuracy, v.random, v.last_enemy_id,
            v.last_tower_id, v.source_turn);
        list(v.enemies);
        list(v.towers);
        list(v.shots);
        list(v.bees);
        list(v.spawners);
        list(v.live_waves);
        list(v.ways);
        list(v.source_ways);
    }
};

}  // namespace trackwright
