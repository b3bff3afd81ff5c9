#pragma once

#include <string>

namespace trackwright {

/// On stderr. On a terminal it fills one line and then clears it; in a log it leaves one short line.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// From 0 to 1.
    void show(double share);

private:
    std::string label_;
    bool on_terminal_;
    int percent_ = -1;
    int marks_ = 0;
};

}  // namespace trackwright
