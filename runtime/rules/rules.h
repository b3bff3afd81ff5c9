#pragma once

#include <string>
#include <vector>

#include "runtime/rules/waves.h"

namespace trackwright {

/// A rule set. Lengths are in world units.
struct Rules {
    std::string name;
    std::vector<Wave> waves;  ///< What a new level starts with.
    bool operator==(const Rules&) const = default;
};

}  // namespace trackwright
