#include "tests/fuzz/json_mutation.h"

#include <array>
#include <random>

#include "runtime/base/input_error.h"
#include "runtime/fields/json.h"

namespace trackwright {
namespace {

/// Our fields' bounds are among these.
constexpr std::array extremes{0.0, 1.0,    -1.0, 2.0,     1e-300, 0.001, 0.01, 0.1, 0.5, 64.0,         100.0, 500.0,
                              1e3, 3600.0, 1e4,  32768.0, 1e5,    -1e5,  1e6,  1e7, 1e9, 2147483647.0, 1e308};

void list_parts(Json& json, std::vector<Json*>& parts) {
    parts.push_back(&json);
    if (json.is_primitive()) return;
    for (Json& part : json) list_parts(part, parts);
}

void mutate(Json& root, std::minstd_rand& dice) {
    std::vector<Json*> parts;
    list_parts(root, parts);
    Json& part = *parts[dice() % parts.size()];
    const Json other = *parts[dice() % parts.size()];
    if (part.is_number()) {
        part = extremes[dice() % extremes.size()];
    } else if (part.is_boolean()) {
        part = part == false;
    } else if (part.is_primitive() || part.empty()) {
        if (other.type() == part.type() || dice() % 8 == 0) part = other;
    } else if (const auto item = std::next(part.begin(), dice() % part.size()); part.is_array() && dice() % 2 == 0) {
        part.push_back(Json(*item));
    } else {
        part.erase(item);
    }
}

}  // namespace

std::optional<std::string> mutated_json(std::string_view text, unsigned seed) {
    try {
        Json json = parse_json(text);
        std::minstd_rand dice(seed);
        for (auto changes = 1 + dice() % 3; changes > 0; --changes) mutate(json, dice);
        return json.dump();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace trackwright
