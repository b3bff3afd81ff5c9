#include "editor/formats/plain_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json_text.h"

namespace trackwright {

std::string plain_text(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw InputError("this text is in UTF-16; save it as UTF-8");
    }
    if (bytes.starts_with("PK\3\4")) throw InputError("this is a workbook or an archive; save the sheet as CSV");
    if (is_one_of('\0', bytes)) throw InputError("this is not text in UTF-8");
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (!bytes.substr(i).starts_with("\r\n")) text += bytes[i] == '\r' ? '\n' : bytes[i];
    }
    return text;
}

void check_utf8(const std::string& name) {
    std::string written = name;
    std::string read;
    read_json_text(json_text(&written), &read);
    if (read != name) throw InputError("the name " + in_quotes(read) + " is not in UTF-8; save the file as UTF-8");
}

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\n", "\r", "\u00A0"}) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::string folded(std::string_view text) {
    std::string kept;
    for (const char letter : trimmed(text)) {
        if (is_letter(letter) || is_digit(letter) || (letter & 0x80) != 0) kept += lower_case(letter);
    }
    return kept;
}

std::optional<double> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc{} || !std::isfinite(number)) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

std::optional<double> number_in(std::string_view text) {
    text = trimmed(text);
    const std::optional<double> number = take_number(text);
    return text.empty() ? number : std::nullopt;
}

std::string line_place(std::size_t line) { return "line " + std::to_string(line); }

std::string line_place(std::string_view text, std::size_t offset) {
    return line_place(static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n')) + 1);
}

}  // namespace trackwright
