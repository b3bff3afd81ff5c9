// Source code in any of the usual languages, reduced to its brackets, names and numbers.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace trackwright {

inline constexpr std::size_t max_source_tokens = 2'000'000;
inline constexpr int max_source_depth = 64;

struct SourceToken;
/// What stands between two commas, or one statement.
using SourceItem = std::vector<SourceToken>;

struct SourceToken {
    enum class Kind { word, number, mark, group };
    Kind kind = Kind::group;
    bool has_statements = false;  ///< Of a group: it is a block of code, not a list.
    std::string_view text;        ///< Points into the source. A string counts as a word, without its quotes.
    double number = 0;
    std::vector<SourceItem> items;  ///< Of a group.
};

/// One group for all of `text`, without its comments. Throws InputError for a bracket that never closes.
[[nodiscard]] SourceToken parse_source(std::string_view text);

}  // namespace trackwright
