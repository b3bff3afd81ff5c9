#pragma once

#include <cstdint>
#include <vector>

#include "runtime/sim/game.h"

namespace trackwright {

inline constexpr std::size_t max_searched_cells = 20'000;
inline constexpr std::size_t max_searched_ends = 64;  ///< Sources, and exits.

/// `Game::walkable`, from the game's level and cells.
[[nodiscard]] std::vector<std::uint8_t> walkable_cells(const Game& game);

/// `Game::sources`, once `walkable` is set. Throws InputError when there is none, or one has no way out.
[[nodiscard]] std::vector<Source> find_sources(const Game& game);

}  // namespace trackwright
