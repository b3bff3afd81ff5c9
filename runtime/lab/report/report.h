#pragma once

#include <string>
#include <string_view>

#include "runtime/lab/balance/balance.h"

namespace trackwright {

/// One HTML page that needs no other file and runs no script. `art_jpeg` goes under the heat map, and may be empty.
[[nodiscard]] std::string balance_report(const Balance& balance, std::string_view art_jpeg);

}  // namespace trackwright
