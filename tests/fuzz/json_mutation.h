#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace trackwright {

/// Still JSON, with a few values made extreme, swapped, repeated or removed. Changed bytes seldom get past the parser.
/// Empty when `text` is not JSON.
[[nodiscard]] std::optional<std::string> mutated_json(std::string_view text, unsigned seed);

}  // namespace trackwright
