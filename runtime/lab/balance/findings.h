#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/lab/balance/balance.h"

namespace trackwright {

enum class FindingKind { unhurtable, never_won, too_easy, unfinished, spike, trivial, dominant_tower, useless_tower };
std::span<const std::string_view> names_of(FindingKind);

struct Finding {
    FindingKind kind = FindingKind::spike;
    int wave = 0;  ///< The first that it is about, or 0.
    std::string text;
};

/// The gravest first.
[[nodiscard]] std::vector<Finding> findings_of(const Balance& balance);

/// "38%".
[[nodiscard]] std::string percent_text(double share);
/// "38% (29% to 48%)".
[[nodiscard]] std::string rate_text(const Rate& rate);

}  // namespace trackwright
