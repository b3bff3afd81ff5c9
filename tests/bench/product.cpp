// Times every command and every editor operation on inputs of several sizes, with the peak memory of each.
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <optional>

#include "runtime/base/files.h"
#include "tests/bench/product/operations.h"
#include "tests/support/virtual_screen.h"

namespace trackwright {
namespace {

struct Cost {
    double time_ms = 0;
    double peak_mb = 0;
};

/// In a process of its own, so that the peak is this task's. Nothing when it failed.
std::optional<Cost> cost_of(const std::string& name, const Inputs& inputs, const std::function<double()>& task) {
    std::fflush(stdout);
    const pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (child == 0) {
        try {
            const double time_ms = task();
            write_file(inputs.file("time"), std::to_string(time_ms));
        } catch (const std::exception& error) {
            fmt::print(stderr, "{}, {}: {}\n", name, inputs.folder.filename().string(), error.what());
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    if (status != 0) return std::nullopt;
    return Cost{std::stod(read_file(inputs.file("time"))), static_cast<double>(usage.ru_maxrss) / 1024};
}

/// False when it failed at any size.
bool print_row(const Operation& operation, const std::vector<Inputs>& all_inputs) {
    std::string row = fmt::format("{:<30}", operation.name);
    std::vector<double> times;
    for (const Inputs& inputs : all_inputs) {
        const std::optional<Cost> cost = cost_of(operation.name, inputs, [&] { return operation.run(inputs); });
        row += cost ? fmt::format("{:>10.1f}{:>5.0f}", cost->time_ms, cost->peak_mb) : fmt::format("{:>15}", "failed");
        if (cost) times.push_back(cost->time_ms);
    }
    const bool whole = times.size() == all_inputs.size();
    fmt::print("{}{}\n", row, whole ? fmt::format("{:>8.1f}", std::ranges::max(times) / times.front()) : "");
    return whole;
}

int run_benchmark(const std::string& wanted, int seed) {
    const ScratchUserData user_data;
    const ScratchFolder folder;
    std::vector<Inputs> all_inputs;
    fmt::print("{:<30}", "Milliseconds, and peak MB");
    for (const InputSize& size : input_sizes) {
        const Inputs& inputs = all_inputs.emplace_back(folder / size.name);
        const auto write = [&] { return milliseconds_of([&] { write_inputs(inputs, size, seed); }); };
        require(cost_of("inputs", inputs, write).has_value(), "cannot make the inputs");
        fmt::print("{:>15}", size.name);
    }
    fmt::print("{:>8}\n", "growth");
    bool whole = true;
    for (const std::vector<Operation>& operations : {command_operations(), editor_operations()}) {
        for (const Operation& operation : operations) {
            if (operation.name.starts_with(wanted)) whole &= print_row(operation, all_inputs);
        }
    }
    return whole ? 0 : 1;
}

}  // namespace
}  // namespace trackwright

int main(int count, char** words) {
    try {
        return trackwright::run_benchmark(count > 1 ? words[1] : "", count > 2 ? std::stoi(words[2]) : 1);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\nusage: bench_product [START-OF-NAME [SEED]]\n", error.what());
        return 2;
    }
}
