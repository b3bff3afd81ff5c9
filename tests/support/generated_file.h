#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "runtime/base/files.h"
#include "tests/support/places.h"

namespace trackwright {

/// Whether a generated file of the checkout holds `text`. With TRACKWRIGHT_UPDATE set, it is rewritten first.
inline testing::AssertionResult is_current(const std::string& relative_path, const std::string& text) {
    if (std::getenv("TRACKWRIGHT_UPDATE") != nullptr) write_file(source_path(relative_path), text);
    if (read_file(source_path(relative_path)) == text) return testing::AssertionSuccess();
    return testing::AssertionFailure() << relative_path << " is out of date: run this test with TRACKWRIGHT_UPDATE=1";
}

}  // namespace trackwright
