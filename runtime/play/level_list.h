// The screen on which a campaign's levels are chosen.
#pragma once

#include "runtime/play/arcade.h"

namespace trackwright {

void draw_level_list(DrawList& list, const Arcade& arcade, const Viewport& viewport);

/// An open level that was clicked or whose number was typed. Enter and Space choose the first not yet won.
[[nodiscard]] std::optional<std::size_t> chosen_level(const Arcade& arcade, const PlayerInput& input,
                                                      const Viewport& viewport);

}  // namespace trackwright
