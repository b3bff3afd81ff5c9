#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "runtime/sim/actors.h"
#include "runtime/sim/events.h"
#include "runtime/sim/game.h"
#include "runtime/sim/ticks.h"

namespace trackwright {

inline constexpr std::size_t max_live_enemies = 250'000;  ///< Spawning waits here. Children may double it.
inline constexpr std::size_t max_towers = 2'000;
inline constexpr std::size_t max_shots = 20'000;
inline constexpr std::size_t max_live_waves = 100;
inline constexpr std::int64_t max_tick_effort = 100'000'000;
inline constexpr int never = INT32_MAX;

enum class Outcome { playing, won, lost };

/// A track, and what it was found for.
struct Way {
    std::shared_ptr<const Track> track;
    std::uint32_t source = 0;
    TowerId lure = 0;             ///< The decoy that it passes, while more enemies may join it.
    std::uint32_t lure_cell = 0;  ///< Where they join.
};

/// The ways that enemies leaving one source take just now, as indices into `World::ways`.
struct SourceWays {
    std::uint32_t direct = 0;
    std::uint32_t wary = 0;  ///< For those that avoid defences.
    std::uint32_t flight = 0;
};

/// A group of a wave, with enemies still to come.
struct Spawner {
    double next_at = 0;
    double spacing_ticks = 0;
    int left = 0;
    int wave = 0;
    int source = -1;  ///< -1: each in turn.
    std::uint16_t type = 0;
    Flags modifiers = 0;
    Strength strength;
};

struct LiveWave {
    int number = 0;
    int enemies_left = 0;  ///< On the map or still to spawn.
};

/// One run at one moment. A copy is a full and independent save, random state included.
/// Read it freely, but change it only by `step` and `apply_command`.
struct World {
    std::shared_ptr<const Game> game;
    Difficulty difficulty;
    bool sandbox = false;

    int tick = 0;
    Outcome outcome = Outcome::playing;
    std::int64_t money = 0;
    std::int64_t lives = 0;
    AimMode aim = AimMode::route;
    int wave = 0;              ///< The last to have started.
    int last_wave = 0;         ///< Clearing it wins. `never` in endless play.
    int next_wave_at = never;  ///< When the next starts by itself.
    int waves_cleared = 0;
    std::int64_t pops = 0;
    std::int64_t sent_home = 0;
    std::int64_t leaks = 0;
    std::int64_t lives_at_win = 0;
    Accuracy accuracy;  ///< Since the aim mode last changed.

    std::vector<Enemy> enemies;  ///< By id.
    std::vector<Tower> towers;   ///< By id.
    std::vector<Shot> shots;
    std::vector<Bee> bees;
    std::vector<Spawner> spawners;
    std::vector<LiveWave> live_waves;
    std::vector<Way> ways;
    std::vector<SourceWays> source_ways;  ///< In step with `game->sources`.
    std::uint64_t random = 0;
    EnemyId last_enemy_id = 0;
    TowerId last_tower_id = 0;
    std::uint32_t source_turn = 0;

    std::vector<Event> events;  ///< Of the last step, and of commands applied since.
    std::int64_t effort = 0;    ///< Roughly, the things looked at so far. Not part of the state.

    /// Indices and working room, which hold nothing that the rest does not.
    struct Scratch {
        struct Contact {
            double order = 0;
            std::uint32_t enemy = 0;
        };
        /// A tower has nothing to do before that tick, nor while that window is empty.
        struct Watch {
            double from = 0;
            SpatialGrid::Window window = SpatialGrid::always;
        };
        SpatialGrid enemy_grid;         ///< Only valid within a step.
        SpatialGrid tower_grid;         ///< By `Tower::spot`.
        std::int64_t effort_limit = 0;  ///< For this tick.
        std::uint32_t first_gone = UINT32_MAX;
        bool any_at_end = false;
        std::vector<Watch> watches;  ///< By tower.
        std::vector<Contact> contacts;
        std::vector<std::uint32_t> victims;
    } scratch;

    const Rules& rules() const { return game->rules(); }
    const Track& track_of(const Enemy& enemy) const { return *ways[enemy.way].track; }
};

/// Throws InputError for a difficulty or a first wave that the level does not have.
[[nodiscard]] World new_world(std::shared_ptr<const Game> game, const RunSetup& setup = {});

}  // namespace trackwright
