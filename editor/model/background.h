// Work off the UI thread.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace trackwright {

/// From any thread: asks the window, if there is one, to draw a frame.
void wake_window();
void set_window_waker(void (*wake)());

/// Shared between a job and its owner.
struct Progress {
    std::atomic<double> share_done = 0;
    std::atomic<bool> cancelled = false;

    /// False once the job should give up.
    bool report(double share);
};

/// One thread that runs the newest job given to it. A job that has not begun by then is dropped.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();
    void run(std::function<void()> job);

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void()> next_;
    bool closing_ = false;
    std::thread thread_;
};

/// At most one wanted job. Only the destructor and `wait` block. Jobs capture by value, as they may outlive the caller.
template <class Result>
class Background {
public:
    ~Background() { cancel(); }

    /// Cancels the last job.
    void start(std::function<Result(Progress&)> job) {
        cancel();
        progress_ = std::make_shared<Progress>();
        const auto task = std::make_shared<std::packaged_task<Result(Progress&)>>(std::move(job));
        result_ = task->get_future();
        worker_.run([task, progress = progress_] { (*task)(*progress); });
    }
    void cancel() {
        if (progress_) progress_->cancelled = true;
        result_ = {};
    }
    /// From `start` until `take` has given the result.
    bool busy() const { return result_.valid(); }
    double share_done() const { return busy() ? progress_->share_done.load() : 0; }
    void wait() const {
        if (busy()) result_.wait();
    }
    /// The result, once, when it is ready. Throws what the job threw.
    std::optional<Result> take() {
        if (!busy() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
        return result_.get();
    }

private:
    std::shared_ptr<Progress> progress_;
    std::future<Result> result_;
    Worker worker_;
};

}  // namespace trackwright
