// What a key or a button of the HUD asks for.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "runtime/view/player.h"

namespace trackwright {

/// The tower types that the level allows, in the order of the shop and of the number keys.
[[nodiscard]] std::vector<std::size_t> towers_for_sale(const Rules& rules);

/// Whether it picks its targets, so that a priority matters.
[[nodiscard]] bool takes_aim(const Tower& tower);

/// What a click on the map would do, other than select. `point` is in world units.
[[nodiscard]] std::optional<GameCommand> command_of_click(const Player& player, Vec2 point);

/// False for a deed that is the venue's.
bool carry_out(Player& player, Intent intent);

}  // namespace trackwright
