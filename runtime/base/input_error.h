#pragma once

#include <stdexcept>
#include <string>

namespace trackwright {

/// Something wrong with what the user gave us. The message is shown as it is.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    /// `place` is a file, a spot in one, or both.
    InputError(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause) {}
};

/// Runs `action`, putting `place` before the message of any InputError that it throws.
template <class Action>
auto naming(const std::string& place, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(place, error.what());
    }
}

}  // namespace trackwright
