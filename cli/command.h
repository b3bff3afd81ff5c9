#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace trackwright {

enum class Exit {
    done = 0,
    failed = 1,     ///< No route was found, or a check failed.
    bad_input = 2,  ///< Commands throw InputError for this.
};

/// An argument or a flag, described without CLI11, which is slow to compile.
struct Option {
    std::string name;  ///< "LEVEL" for an argument, "-o,--output" for an option.
    std::variant<bool*, int*, std::uint64_t*, double*, std::optional<int>*, std::optional<double>*, std::string*,
                 std::vector<std::string>*>
        value;
    std::string help;
    std::string placeholder;  ///< Stands for the value in the help, such as "X,Y".
    bool required = false;
};

/// For every command that writes a file.
inline Option force_option(bool& force) {
    return {"--force", &force, "Replace a file that is not an earlier result, or was changed since"};
}

/// `options` point into state that `run` keeps alive.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::function<Exit()> run;
};

}  // namespace trackwright
