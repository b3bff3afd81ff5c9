#pragma once

#include <vector>

#include "runtime/fields/walk.h"
#include "runtime/rules/rules.h"

namespace trackwright {

inline constexpr double max_layers = 20'000;  ///< In one enemy, itself included.

/// The faults that no one field shows, and so `find_faults` misses: a cycle of children, an absurd total, a bad colour.
[[nodiscard]] std::vector<Fault> rule_faults(const Rules& rules);

}  // namespace trackwright
