#pragma once

#include <gtest/gtest.h>

#include "tests/support/program.h"

namespace trackwright {

inline testing::AssertionResult ends_with_code(const ProgramResult& result, int exit_code, const std::string& words) {
    if (result.exit_code == exit_code && (result.out + result.err).find(words) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "exit " << result.exit_code << ":\n" << result.out << result.err;
}

}  // namespace trackwright
