#include "runtime/rules/rules.h"

#include <algorithm>
#include <charconv>

namespace trackwright {

bool allows(const std::vector<std::string>& allowed, std::string_view name) {
    return allowed.empty() || std::find(allowed.begin(), allowed.end(), name) != allowed.end();
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    std::uint32_t colour = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, colour, 16).ptr != end) return std::nullopt;
    return colour;
}

}  // namespace trackwright
