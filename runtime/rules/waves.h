#pragma once

#include <string>
#include <vector>

#include "runtime/base/unknown_keys.h"

namespace trackwright {

struct SpawnGroup {
    std::string enemy;
    int count = 1;
    double spacing_s = 1;
    double delay_s = 0;
    std::string route;  ///< Empty: the level's routes in turn.
    std::vector<std::string> modifiers;
    UnknownKeys unknown;
    bool operator==(const SpawnGroup&) const = default;
};

struct Wave {
    std::vector<SpawnGroup> groups;
    UnknownKeys unknown;
    bool operator==(const Wave&) const = default;
};

}  // namespace trackwright
