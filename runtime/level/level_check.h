#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

enum class Severity {
    error,    ///< Fails `check`.
    warning,  ///< Probably not what the designer meant.
};

struct Problem {
    Severity severity = Severity::error;
    std::string place;  ///< In the level file, such as `waves[3].groups[0].enemy`.
    std::string message;
    std::optional<Vec2> at;  ///< On the map, in pixels.
    bool operator==(const Problem&) const = default;
};

/// All that can be found without the picture: routes, ground, rules and waves. The proof takes a whole
/// game to check, so `proof_problems` does that.
[[nodiscard]] std::vector<Problem> level_problems(const Level& level);

[[nodiscard]] bool has_error(const std::vector<Problem>& problems);

}  // namespace trackwright
