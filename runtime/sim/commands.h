// All that a player or a bot can do. Towers are named by their place and types by their name, so that a recorded
// command keeps its meaning after the level has been edited.
#pragma once

#include <string>
#include <string_view>

#include "runtime/sim/world.h"

namespace trackwright {

enum class Refusal {
    none,
    game_over,
    unknown_tower,
    not_allowed,
    too_dear,
    near_edge,
    near_tower,
    near_route,
    blocked_ground,
    no_pad,
    off_road,
    enemy_in_way,
    seals_way,
    too_many_towers,
    no_tower_there,
    fully_upgraded,
    other_path_at_top,
    cannot_walk,
    wave_in_progress,
    no_more_waves,
    not_won,
};

/// For the player, such as "Too near the route".
[[nodiscard]] std::string_view refusal_text(Refusal refusal);

/// Why the command would be refused now. A bad place is reported before a lack of money.
[[nodiscard]] Refusal refusal_of(const World& world, const GameCommand& command);

/// Carries it out at once, as while paused, with the same result as passing it to the next `step`.
/// A refused command changes nothing.
Refusal apply_command(World& world, const GameCommand& command);

}  // namespace trackwright
