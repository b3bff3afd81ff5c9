// A real window, without a real display.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "runtime/geometry/box_tree.h"
#include "tests/support/places.h"

namespace trackwright {

/// Polls until `condition` holds. False when it has not after two minutes, which allows for a very busy machine.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// A program running beside this one, killed when this goes out of scope.
class Child {
public:
    explicit Child(const std::vector<std::string>& words);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Sends `signal` and waits for the end.
    void stop(int signal);
    /// -1 while it runs.
    int exit_code();
    double cpu_time_s() const;

private:
    pid_t id_ = 0;
    int exit_code_ = -1;
};

/// An Xvfb of 1280 by 720 on a free display. While it lives, DISPLAY names it.
class VirtualScreen {
public:
    VirtualScreen();
    ~VirtualScreen();

    /// Around all pixels of this colour, given as 0xRRGGBB. Empty when there are none.
    Bounds find(std::uint32_t rgb) const;
    bool shows(std::uint32_t rgb) const;

private:
    ScratchFolder folder_;
    Child server_;
};

/// Points XDG_DATA_HOME at a scratch folder from now on.
class ScratchUserData {
public:
    ScratchUserData();

private:
    ScratchFolder folder_;
};

}  // namespace trackwright
