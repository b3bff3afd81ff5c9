// Where a bot would put a tower.
#pragma once

#include "runtime/bots/appraisal.h"
#include "runtime/bots/shopping.h"

namespace trackwright {

/// Of the free spots that the bot looks at, the one that covers most of the lanes where that type is needed.
/// A tower that `blocks` is kept out of the way, as it would move what it is meant to cover.
[[nodiscard]] std::optional<Vec2> fighting_spot(Shopper& shopper, const World& world, const Appraisal& appraisal,
                                                std::size_t type, bool blocks);

/// One that is of little use for fighting.
[[nodiscard]] std::optional<Vec2> quiet_spot(Shopper& shopper, const World& world, const Appraisal& appraisal,
                                             std::size_t type);

/// In a maze: rows of open cells that start in the enemies' way, those that would extend a wall first.
[[nodiscard]] std::vector<std::vector<Vec2>> wall_plans(Shopper& shopper, const World& world,
                                                        const Appraisal& appraisal, std::size_t type);

}  // namespace trackwright
