#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/bots/forecast.h"
#include "runtime/bots/skill.h"
#include "runtime/sim/commands.h"

namespace trackwright {

/// What makes one bot choose differently from another.
struct Shopper {
    Manner manner;
    std::uint64_t random = 0;
    double slack = 0;
    std::vector<double> tastes;                                   ///< By tower type: a factor on its appeal.
    std::shared_ptr<const std::vector<std::vector<Vec2>>> spots;  ///< By tower type. Empty when it is not allowed.
};

[[nodiscard]] Shopper new_shopper(const Game& game, Skill skill, int seed);

/// Draws new tastes, up to `prejudice` either way.
void change_tastes(Shopper& shopper, double prejudice);

/// What it is ready to spend now.
[[nodiscard]] std::int64_t budget_of(const Shopper& shopper, const World& world);

struct Purchase {
    GameCommand command;
    std::int64_t price = 0;
};

/// The tower or upgrade that seems to take away most danger for its price. It may have to be saved for.
/// Empty when nothing would help, or the defence is plainly enough.
[[nodiscard]] std::optional<Purchase> next_purchase(Shopper& shopper, const World& world, const Forecast& forecast);

/// The source of income that pays for itself soonest, if it does so well within `waves_left`.
[[nodiscard]] std::optional<Purchase> next_investment(Shopper& shopper, const World& world, const Forecast& forecast,
                                                      int waves_left);

}  // namespace trackwright
