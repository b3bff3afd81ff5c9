// The things in a world. Places are in world units, and times are ticks of that world.
#pragma once

#include <array>
#include <cstdint>

#include "runtime/rules/wave_plan.h"
#include "runtime/sim/game.h"
#include "runtime/sim/spatial_grid.h"

namespace trackwright {

/// Never reused, and in order of creation. 0 is nobody.
using EnemyId = std::uint32_t;
using TowerId = std::uint32_t;

/// Bits of `Enemy::traits`. An attack passes over an enemy that has any of those it ignores.
namespace trait {
inline constexpr std::uint8_t walking = 1;
inline constexpr std::uint8_t flying = 2;
inline constexpr std::uint8_t camouflaged = 4;
inline constexpr std::uint8_t ally = 8;      ///< Charmed.
inline constexpr std::uint8_t dazed = 16;    ///< Asleep, confused or charmed, or recovering from that.
inline constexpr std::uint8_t claimed = 32;  ///< By a bee.
inline constexpr std::uint8_t gone = 64;     ///< Only ever seen within a step.
}  // namespace trait

enum class Mind : std::uint8_t { clear, asleep, confused, charmed };

struct Enemy {
    Vec2 at;
    Vec2 was_at;  ///< A tick ago.
    double radius = 0;
    double to_go = 0;  ///< Along its track to the exit.
    EnemyId id = 0;
    std::uint16_t type = 0;  ///< In `rules.enemies`.
    std::uint8_t traits = 0;
    Mind mind = Mind::clear;
    std::uint32_t way = 0;  ///< In `World::ways`.
    std::uint32_t leg = 0;

    double distance = 0;  ///< Along its track. A walk cycle driven by this follows the current speed.
    double pace = 0;      ///< Units a tick just now: 0 when asleep, and negative on the way home.
    Vec2 offset;          ///< From its track after a change of way. It shrinks to nothing.
    int next_change = 0;  ///< No timer of this enemy runs out sooner. 0 while it has an offset.
    int wave = 0;
    double hp = 0;
    Strength strength;  ///< Growth, difficulty and modifiers together.
    Flags modifiers = 0;
    std::uint16_t spawned_type = 0;
    bool wakes_on_damage = false;
    double slow_factor = 1;  ///< Below 1 while slowed.
    int slow_until = 0;
    int mind_until = 0;
    int dazed_until = 0;
    int regrow_at = 0;  ///< 0: not regrowing.
    TowerId lured_by = 0;
};

/// What a hit does.
struct Payload {
    double damage = 0;
    double splash_radius = 0;
    double duration_factor = 1;
    Flags damage_type = 0;
    Flags effects = 0;
    std::uint8_t ignores = 0;  ///< Traits.
};

/// A tower type's figures with its upgrades applied.
struct TowerStats {
    Delivery delivery = Delivery::none;
    double range = 0;
    double reload_s = 1;
    double shot_speed = 0;
    int shots = 1;
    int pierce = 1;
    int income = 0;
    Payload payload;
};

/// Of aimed shots that travel. Shots still in the air are only in `fired`.
struct Accuracy {
    std::int64_t fired = 0;
    std::int64_t hits = 0;
    std::int64_t misses = 0;
    std::int64_t orphans = 0;  ///< Those misses whose target had gone first.
    double total_lead = 0;

    /// 0 to 1, and 0 before any shot has ended.
    double hit_rate() const { return hits > 0 ? static_cast<double>(hits) / static_cast<double>(hits + misses) : 0; }
    /// From the target to the point aimed at, in units.
    double mean_lead() const { return fired > 0 ? total_lead / static_cast<double>(fired) : 0; }
};

/// How many tiers of each path have been bought.
using Tiers = std::array<std::uint8_t, max_upgrade_paths>;

struct Tower {
    SpatialGrid::Window window;  ///< Around its range.
    double ready_at = 0;         ///< With a fraction, so that rates need not divide the tick.
    EnemyId target = 0;          ///< Kept only when it `tracks_target`. For any tower, ask `sighting_of`.
    bool walking = false;
    bool tracks_target = false;  ///< It turns or keeps a target, so it has work to do while reloading.
    std::uint16_t type = 0;      ///< In `rules.towers`.
    TowerId id = 0;
    Priority priority = Priority::first;
    Tiers tiers{};
    Vec2 at;
    Vec2 spot;  ///< The place that it holds, and by which commands name it. Differs from `at` while it walks.
    Vec2 facing{0, -1};
    TowerStats stats;
    int bees = 0;
    int fired_at = -1'000;
    std::int64_t spent = 0;
    std::int64_t earned = 0;  ///< As income.
    std::int64_t pops = 0;
    double damage_dealt = 0;
    Accuracy accuracy;
};

struct Shot {
    Vec2 at;
    Vec2 velocity;  ///< Units a tick.
    double radius = 0;
    double flown_ticks = 0;
    double life_ticks = 0;  ///< A lob lands then, so its height follows `flown_ticks / life_ticks`.
    int pierce = 1;         ///< Hits left.
    TowerId tower = 0;
    EnemyId target = 0;
    std::uint16_t tower_type = 0;
    bool lobbed = false;
    bool has_hit = false;
    bool counted = false;  ///< In the accuracy figures.
    Payload payload;
};

struct Bee {
    Vec2 at;
    Vec2 velocity;  ///< Units a tick.
    TowerId hive = 0;
    EnemyId target = 0;  ///< 0 while it patrols.
};

}  // namespace trackwright
