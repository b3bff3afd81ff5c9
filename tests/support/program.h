#pragma once

#include <string>
#include <vector>

namespace trackwright {

struct ProgramResult {
    int exit_code = 0;  ///< 128 plus the signal's number after a crash.
    std::string out;
    std::string err;
};

/// Runs a program found on PATH, or by its path, and waits for it.
ProgramResult run_program(const std::vector<std::string>& words);

/// Runs the built `trackwright` with these arguments.
ProgramResult run_trackwright(std::vector<std::string> arguments);

}  // namespace trackwright
