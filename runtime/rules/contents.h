#pragma once

#include <vector>

#include "runtime/rules/rules.h"

namespace trackwright {

/// Totals over an enemy and all that is inside it.
struct Contents {
    double layers = 0;
    double hp = 0;
    double reward = 0;
    double lives = 0;
    bool cyclic = false;  ///< A chain of its children loops, so the totals mean nothing.
};

/// In the order of `rules.enemies`. Children with unknown names count for nothing.
[[nodiscard]] std::vector<Contents> enemy_contents(const Rules& rules);

}  // namespace trackwright
