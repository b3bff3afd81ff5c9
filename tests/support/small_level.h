#pragma once

#include <string>

#include "runtime/level/new_level.h"

namespace trackwright {

/// An 800 by 520 map without art, crossed by one S-shaped road 20 px wide.
inline Level small_level(const std::string& rule_set = "intercept") {
    const std::vector<Vec2> corners{{0, 100}, {660, 100}, {660, 260}, {140, 260}, {140, 420}, {800, 420}};
    return new_level({.width = 800, .height = 520}, {{.nodes = nodes_through(corners, 20, NodeKind::corner)}},
                     rule_set);
}

}  // namespace trackwright
