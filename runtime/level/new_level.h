#pragma once

#include <string>
#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

/// A level that plays at once: the rule set's waves, with the scale, grid and clearance fitted to the picture.
/// Routes without a name get one. `rule_set` is a built-in name or a file's path.
[[nodiscard]] Level new_level(Art art, std::vector<Route> routes, const std::string& rule_set = "intercept");

/// Replaces the level's rules and waves with a rule set's. Throws InputError, and changes nothing, when it is faulty.
void use_rule_set(Level& level, const std::string& rule_set);

/// "Route 1", or the first such name that is free.
[[nodiscard]] std::string unused_route_name(const std::vector<Route>& routes);

}  // namespace trackwright
