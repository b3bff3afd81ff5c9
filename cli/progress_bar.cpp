#include "cli/progress_bar.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>

namespace trackwright {
namespace {

constexpr int width = 30;

}  // namespace

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (percent_ >= 0) fmt::print(stderr, "{}", on_terminal_ ? "\r\x1b[K" : fmt::format("] {}%\n", percent_));
}

void ProgressBar::show(double share) {
    const auto percent = static_cast<int>(std::lround(100 * share));
    if (percent <= percent_) return;
    const int marks = width * percent / 100;
    if (on_terminal_) {
        fmt::print(stderr, "\r{} [{:<{}}] {}%", label_, std::string(marks, '#'), width, percent);
    } else {
        fmt::print(stderr, "{}{}", percent_ < 0 ? label_ + " [" : "", std::string(marks - marks_, '#'));
    }
    percent_ = percent;
    marks_ = marks;
}

}  // namespace trackwright
