#pragma once

#include <span>
#include <string>
#include <string_view>

namespace trackwright {

/// Rounded to at most `decimals` places, without trailing zeros, and with a point in any locale.
[[nodiscard]] std::string number_text(double value, int decimals = 2);

/// `text` between double quotes, cut short when it is too long for a message.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// "1 wave", "2 waves".
[[nodiscard]] std::string counted(long long count, std::string_view noun);

/// The one of `names` that `word` is most likely a misspelling of, or empty when none is close.
[[nodiscard]] std::string_view likely_meant(std::string_view word, std::span<const std::string_view> names);

/// The end of a message about an unknown `word`: the likely name, or else the first of `names`.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> names);

}  // namespace trackwright
