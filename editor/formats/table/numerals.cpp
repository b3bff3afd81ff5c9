#include "editor/formats/table/numerals.h"

#include <algorithm>
#include <string>

#include "editor/formats/plain_text.h"

namespace trackwright {
namespace {

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

bool take_any(std::string_view& text, std::initializer_list<std::string_view> starts) {
    const auto* found = std::ranges::find_if(starts, [&](std::string_view start) { return text.starts_with(start); });
    if (found != starts.end()) text.remove_prefix(found->size());
    return found != starts.end();
}

}  // namespace

std::optional<double> read_numeral(std::string_view text, char decimal_mark) {
    text = trimmed(text);
    std::string plain = take_any(text, {"-", "\u2212"}) ? "-" : "";
    if (plain.empty()) take_any(text, {"+"});
    const std::string_view lead = take_digits(text);
    plain += lead;
    const bool may_group = !lead.empty() && lead.size() <= 3 && lead[0] != '0';
    while (may_group && take_any(text, {decimal_mark == '.' ? "," : ".", " ", "'", "\u00A0", "\u202F", "\u2019"})) {
        const std::string_view group = take_digits(text);
        if (group.size() != 3) return std::nullopt;
        plain += group;
    }
    if (text.starts_with(decimal_mark)) {
        plain += '.';
        text.remove_prefix(1);
    } else if (text.starts_with('.') || lead.empty()) {
        return std::nullopt;
    }
    return number_in(plain.append(text));
}

char proven_decimal_mark(std::string_view text) {
    if (text.find_first_of(".,") == std::string_view::npos) return 0;
    const bool by_point = read_numeral(text, '.').has_value();
    if (by_point == read_numeral(text, ',').has_value()) return 0;
    return by_point ? '.' : ',';
}

}  // namespace trackwright
