#pragma once

#include <cstddef>
#include <functional>

#include "runtime/bots/cancellation.h"

namespace trackwright {

/// How a long job is run. None of it changes the result.
struct Work {
    int threads = 0;                       ///< 0: one for each core.
    std::function<void(double)> progress;  ///< The share done. Called from any thread, but by one at a time.
    Cancellation cancellation;

    /// The same work, reporting as the stretch from `from` to `to` of the whole.
    [[nodiscard]] Work part(double from, double to) const;
};

/// Calls `task` with each index below `count`, on several threads. Throws what a task threw.
void for_each_index(std::size_t count, const Work& work, const std::function<void(std::size_t)>& task);

}  // namespace trackwright
