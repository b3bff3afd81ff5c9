#pragma once

#include <string>

#include "runtime/lab/balance/balance.h"

namespace trackwright {

/// docs/balancing.md lists the keys.
[[nodiscard]] std::string balance_json(const Balance& balance);

}  // namespace trackwright
