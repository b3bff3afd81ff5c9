#pragma once

#include "runtime/base/input_error.h"
#include "runtime/fields/json.h"

namespace trackwright {

/// Runs `read`, turning a key that is missing, or of the wrong type, into an InputError.
template <class Read>
auto expecting_json(const std::string& what, Read read) {
    try {
        return read();
    } catch (const Json::exception& error) {
        const std::string message = error.what();
        throw InputError("not a valid " + what, message.substr(message.find("] ") + 2, 200));
    }
}

inline Vec2 json_point(const Json& json) { return {json.at("x").get<double>(), json.at("y").get<double>()}; }

}  // namespace trackwright
