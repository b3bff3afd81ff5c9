#pragma once

#include <atomic>

namespace trackwright {

/// Lets another thread cut long work short. What that work then returns is fit only to be thrown away.
struct Cancellation {
    const std::atomic<bool>* flag = nullptr;

    bool asked() const { return flag != nullptr && flag->load(std::memory_order_relaxed); }
};

}  // namespace trackwright
