#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "runtime/base/input_error.h"

namespace trackwright {

/// Succeeds when `action` throws an InputError whose message holds `words`.
template <class Action>
testing::AssertionResult refuses(Action action, std::string_view words) {
    try {
        action();
    } catch (const InputError& error) {
        if (std::string_view(error.what()).find(words) != std::string_view::npos) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the message was: " << error.what();
    }
    return testing::AssertionFailure() << "nothing was refused";
}

}  // namespace trackwright
