#include "runtime/lab/work.h"

#include <algorithm>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace trackwright {

Work Work::part(double from, double to) const {
    Work stretch = *this;
    if (progress) stretch.progress = [from, to, whole = progress](double share) { whole(from + (to - from) * share); };
    return stretch;
}

void for_each_index(std::size_t count, const Work& work, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    double done = 0;
    const auto serve = [&] {
        for (std::size_t index = next++; index < count && !work.cancellation.asked(); index = next++) {
            task(index);
            const std::lock_guard lock(reporting);
            if (work.progress) work.progress(++done / static_cast<double>(count));
        }
    };
    const std::size_t threads = work.threads > 0 ? work.threads : std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < std::min(threads, count); ++i) others.push_back(std::async(std::launch::async, serve));
    serve();
    for (std::future<void>& other : others) other.get();
}

}  // namespace trackwright
