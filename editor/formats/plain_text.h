// What every reader of other programs' text needs.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace trackwright {

/// Without a byte order mark, and with "\n" line ends. Throws InputError for what is not text, and for UTF-16.
[[nodiscard]] std::string plain_text(std::string_view bytes);

/// Throws InputError for a name in another encoding, which a level could not store.
void check_utf8(const std::string& name);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Lower case, without spaces and punctuation, for names as people type them: "Spacing (s)" gives "spacings".
[[nodiscard]] std::string folded(std::string_view text);

/// Takes a finite number, as C would write it, from the front of `text`. Leaves `text` alone when there is none.
[[nodiscard]] std::optional<double> take_number(std::string_view& text);

/// The number that is all of `text`.
[[nodiscard]] std::optional<double> number_in(std::string_view text);

/// "line 3".
[[nodiscard]] std::string line_place(std::size_t line);
[[nodiscard]] std::string line_place(std::string_view text, std::size_t offset);

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_letter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }
constexpr bool is_one_of(char letter, std::string_view set) { return set.find(letter) != std::string_view::npos; }
constexpr char lower_case(char letter) { return is_letter(letter) ? static_cast<char>(letter | 0x20) : letter; }

}  // namespace trackwright
