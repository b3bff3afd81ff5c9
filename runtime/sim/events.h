#pragma once

#include <cstdint>

#include "runtime/sim/actors.h"

namespace trackwright {

enum class EventKind : std::uint8_t {
    fired,         ///< A tower `at` loosed shots towards `to`.
    beam,          ///< An instant strike from `at` to `to`.
    pulse,         ///< Around a tower `at`; `amount` is the radius.
    hit,           ///< A shot or a bee struck `at`.
    blast,         ///< `amount` is the splash radius.
    missed,        ///< An aimed shot ended `at`.
    popped,        ///< `amount` is the reward.
    went_home,     ///< `amount` is the reward.
    leaked,        ///< `amount` is the lives that it costs.
    rallied,       ///< A charmed enemy `at` was turned by one at `to`.
    built,         ///< `amount` is the price.
    upgraded,      ///< `amount` is the price.
    sold,          ///< `amount` is the refund.
    earned,        ///< A tower's income of `amount`.
    wave_started,  ///< Only `wave` is set.
    wave_cleared,  ///< `amount` is the bonus.
};

struct Event {
    EventKind kind = EventKind::fired;
    std::uint16_t type = 0;  ///< The enemy's for popped, went_home, leaked and rallied. Otherwise the tower's.
    TowerId tower = 0;
    int wave = 0;  ///< Of the enemy, or the wave itself.
    Vec2 at;
    Vec2 to;
    double amount = 0;
};

}  // namespace trackwright
