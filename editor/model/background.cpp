#include "editor/model/background.h"

#include <utility>

namespace trackwright {
namespace {

std::atomic<void (*)()> window_waker;

}  // namespace

void wake_window() {
    if (const auto wake = window_waker.load()) wake();
}

void set_window_waker(void (*wake)()) { window_waker = wake; }

bool Progress::report(double share) {
    constexpr double steps_shown = 50;
    const double before = share_done.exchange(share);
    if (static_cast<int>(before * steps_shown) != static_cast<int>(share * steps_shown)) wake_window();
    return !cancelled;
}

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Worker::run(std::function<void()> job) {
    {
        const std::lock_guard lock(mutex_);
        next_ = std::move(job);
    }
    if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
    changed_.notify_one();
}

void Worker::serve() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return closing_ || next_; });
        if (closing_) return;
        const std::function<void()> job = std::exchange(next_, nullptr);
        lock.unlock();
        job();
        wake_window();
    }
}

}  // namespace trackwright
