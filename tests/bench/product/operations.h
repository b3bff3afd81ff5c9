#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "tests/bench/product/inputs.h"

namespace trackwright {

struct Operation {
    std::string name;
    /// Sets the scene, and returns the milliseconds of the operation alone. Throws when that did not do its job.
    std::function<double(const Inputs&)> run;
};

/// Each as a process of its own.
[[nodiscard]] std::vector<Operation> command_operations();
/// Through the editor's model, which needs no window.
[[nodiscard]] std::vector<Operation> editor_operations();

/// The export formats that `import` reads back as routes.
[[nodiscard]] inline bool holds_routes(std::string_view format) {
    return format != "png" && format != "scratch" && format != "waves" && format != "web";
}

inline double milliseconds_of(const std::function<void()>& task) {
    const auto start = std::chrono::steady_clock::now();
    task();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline void require(bool holds, const std::string& complaint) {
    if (!holds) throw std::runtime_error(complaint);
}

}  // namespace trackwright
