// Questions that the view and the bots ask of a world. Pointers last until it next changes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "runtime/sim/world.h"

namespace trackwright {

/// Null when it has gone.
[[nodiscard]] const Enemy* find_enemy(const World& world, EnemyId id);
[[nodiscard]] const Tower* find_tower(const World& world, TowerId id);

/// Its way of travel, of length 1.
[[nodiscard]] Vec2 heading_of(const World& world, const Enemy& enemy);
[[nodiscard]] double full_hp(const World& world, const Enemy& enemy);

struct Sighting {
    EnemyId target = 0;
    Vec2 target_at;
    std::optional<Vec2> meeting_point;  ///< Empty when no shot could reach it, so the tower holds fire.
};
/// Whom the tower would fire at now, and where it would aim. Looks at every enemy, so ask for few towers.
[[nodiscard]] std::optional<Sighting> sighting_of(const World& world, const Tower& tower);

/// The tracks that new walkers take just now, those that avoid defences included. Fliers take `Source::flight`.
[[nodiscard]] std::vector<const Track*> walking_tracks(const World& world);

/// A group of that wave as it would spawn, were the wave to start now.
[[nodiscard]] Spawner spawner_of(const World& world, const SpawnGroup& group, int wave);

[[nodiscard]] std::int64_t score_of(const World& world);

/// "playing", "won" or "lost".
[[nodiscard]] std::string_view outcome_name(Outcome outcome);

}  // namespace trackwright
