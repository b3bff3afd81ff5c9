// Numbers as they are written in different countries.
#pragma once

#include <optional>
#include <string_view>

namespace trackwright {

/// The number that `text` is where `decimal_mark` is the custom. The other mark, a space or an apostrophe may group
/// its thousands.
[[nodiscard]] std::optional<double> read_numeral(std::string_view text, char decimal_mark);

/// '.' or ',' when `text` is a number by only that custom, otherwise 0.
[[nodiscard]] char proven_decimal_mark(std::string_view text);

}  // namespace trackwright
