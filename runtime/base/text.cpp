#include "runtime/base/text.h"

#include <algorithm>
#include <cctype>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <tuple>
#include <utility>
#include <vector>

namespace trackwright {
namespace {

bool same_letter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t swapped = diagonal + (same_letter(letter, b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({swapped, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string number_text(double value, int decimals) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream << std::fixed << std::setprecision(decimals) << value;
    std::string text = stream.str();
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string in_quotes(std::string_view text) {
    std::size_t kept = std::min<std::size_t>(text.size(), 80);
    while (kept > 0 && kept < text.size() && (text[kept] & 0xC0) == 0x80) --kept;  // Not inside a UTF-8 letter.
    std::string shown(text.substr(0, kept));
    // A terminal would obey control characters.
    std::replace_if(shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    return '"' + shown + (kept < text.size() ? "...\"" : "\"");
}

std::string counted(long long count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string_view likely_meant(std::string_view word, std::span<const std::string_view> names) {
    if (word.size() > 64) return {};
    std::string_view best;
    std::size_t fewest_edits = std::min<std::size_t>(2, word.size() / 3 + (word.size() == 5 ? 1 : 0)) + 1;
    for (const std::string_view name : names) {
        const std::size_t edits = edit_distance(word, name);
        if (edits < fewest_edits) std::tie(best, fewest_edits) = std::pair(name, edits);
    }
    return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> names) {
    if (names.empty()) return "";
    const std::string_view likely = likely_meant(word, names);
    if (!likely.empty()) return "; did you mean " + in_quotes(likely) + "?";
    const std::size_t listed = std::min<std::size_t>(names.size(), 16);
    std::string text = "; expected one of ";
    for (std::size_t i = 0; i < listed; ++i) text += (i == 0 ? "" : ", ") + in_quotes(names[i]);
    return listed < names.size() ? text + ", ..." : text;
}

}  // namespace trackwright
