// A winning run, kept with a level to show that it can be won.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "runtime/level/level_check.h"
#include "runtime/sim/world.h"

namespace trackwright {

/// The waves that a bot or a proof must outlast: the level's or, where play is endless and lists few, this many.
inline constexpr int endless_goal_waves = 20;
[[nodiscard]] int goal_waves(const Level& level);

/// Alive, with every wave up to that one over.
[[nodiscard]] bool has_outlasted(const World& world, int wave);

/// Why the run proves nothing about this game, or empty when it wins. It may win in another way than it once did.
[[nodiscard]] std::string proof_fault(const std::shared_ptr<const Game>& game, const Replay& proof);

/// An error when an edit has voided the level's proof. Nothing when it has none, or cannot be played at all.
[[nodiscard]] std::vector<Problem> proof_problems(const Level& level);

}  // namespace trackwright
