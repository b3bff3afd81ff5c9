#pragma once

#include <string>

namespace trackwright {

/// Keys of a stored record that we do not know, kept so that saving writes them back.
struct UnknownKeys {
    std::string json;  ///< One object, or empty.
    bool operator==(const UnknownKeys&) const = default;
};

}  // namespace trackwright
