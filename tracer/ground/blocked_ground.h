#pragma once

#include <span>
#include <vector>

#include "runtime/level/route.h"
#include "tracer/picture/image.h"

namespace trackwright {

/// Water, trees, rocks and buildings: whatever stands out from the open ground beside `routes`, and is large enough to
/// be in a tower's way. It goes in `Ground::blocked`.
[[nodiscard]] std::vector<BlockedArea> find_blocked_ground(const Image& art, std::span<const Route> routes);

}  // namespace trackwright
