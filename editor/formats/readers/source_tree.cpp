#include "editor/formats/readers/source_tree.h"

#include <algorithm>

#include "editor/formats/plain_text.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

using enum SourceToken::Kind;

bool is_word_letter(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_' || (letter & 0x80) != 0;
}

class SourceParser {
public:
    explicit SourceParser(std::string_view text) : text_(text), rest_(text) {}

    SourceToken group_until_closed(std::string_view opening, int depth) {
        if (depth > max_source_depth)
            throw InputError("nested deeper than the limit of " + counted(max_source_depth, "level"));
        SourceToken group{.has_statements = depth == 0, .text = opening, .items = {{}}};
        while (true) {
            const bool new_line = skip_blanks_and_comments();
            if (rest_.empty() && depth == 0) break;
            if (rest_.empty()) {
                throw InputError(line_place(text_, static_cast<std::size_t>(opening.data() - text_.data())),
                                 "the bracket that opens here never closes");
            }
            if (++tokens_ > max_source_tokens)
                throw InputError("more than the limit of " + counted(max_source_tokens, "token"));
            const char letter = rest_.front();
            // A piece copied from the middle of a file may close more than it opens.
            if (is_one_of(letter, ")]}") && depth > 0) {
                take(1);
                break;
            }
            const bool ends_item = is_one_of(letter, ",;)]}");
            const bool starts_statement = new_line && (depth == 0 || opening == "{") && may_end(group.items.back());
            if ((ends_item || starts_statement) && !group.items.back().empty()) group.items.emplace_back();
            group.has_statements |= letter == ';';
            if (ends_item) {
                take(1);
            } else {
                group.items.back().push_back(next_token(depth));
            }
        }
        if (group.items.back().empty()) group.items.pop_back();
        return group;
    }

private:
    /// Python, Lua and JavaScript need no semicolon. An operator or a brace on the next line goes on with the item.
    bool may_end(const SourceItem& item) const {
        return !item.empty() && item.back().kind != mark &&
               (is_word_letter(rest_.front()) || is_one_of(rest_.front(), "(["));
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_past(std::string_view end) {
        take(rest_.find(end));
        take(end.size());
    }

    /// Whether a line ended.
    bool skip_blanks_and_comments() {
        const std::string_view before = rest_;
        while (!rest_.empty()) {
            if (is_one_of(rest_.front(), " \t\n\\")) {
                take(1);
            } else if (rest_.starts_with("\u00A0")) {
                take(2);
            } else if (rest_.starts_with("/*") || rest_.starts_with("--[[")) {
                skip_past(rest_.front() == '/' ? "*/" : "]]");
            } else if (rest_.starts_with("\"\"\"") || rest_.starts_with("'''")) {
                skip_past(take(3));
            } else if (rest_.starts_with("//") || rest_.starts_with('#') || starts_lua_comment()) {
                take(rest_.find('\n'));
            } else {
                break;
            }
        }
        return is_one_of('\n', before.substr(0, before.size() - rest_.size()));
    }

    /// `--{1, 2},` is a comment, but `i--` is not.
    bool starts_lua_comment() const {
        return rest_.starts_with("--") && (rest_.data() == text_.data() || !is_word_letter(*(rest_.data() - 1)));
    }

    std::string_view take_word() {
        return take(static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_word_letter) - rest_.begin()));
    }

    SourceToken next_number() {
        SourceToken token{.kind = number, .text = rest_.substr(0, 1)};
        const std::optional<double> value = take_number(rest_);
        token.number = value.value_or(0);
        if (!value) take(1);
        const std::string_view suffix = take_word();
        // What is not plain, such as 0x10 or 1_000, counts as a word, and so is refused rather than misread.
        if (!value || suffix.size() > 1 || (suffix.size() == 1 && !is_one_of(lower_case(suffix[0]), "fdlum")))
            token.kind = word;
        return token;
    }

    SourceToken next_token(int depth) {
        const char letter = rest_.front();
        if (is_one_of(letter, "([{")) return group_until_closed(take(1), depth + 1);
        if (is_digit(letter) || (letter == '.' && rest_.size() > 1 && is_digit(rest_[1]))) return next_number();
        if (is_word_letter(letter)) return {.kind = word, .text = take_word()};
        if (rest_.starts_with("::") || rest_.starts_with("->")) return {.kind = mark, .text = take(2)};
        if (!is_one_of(letter, "\"'`")) return {.kind = mark, .text = take(1)};
        take(1);
        std::size_t size = 0;
        while (size < rest_.size() && rest_[size] != letter && rest_[size] != '\n') size += rest_[size] == '\\' ? 2 : 1;
        const std::string_view string = take(size);
        take(1);
        return {.kind = word, .text = string};
    }

    std::string_view text_;
    std::string_view rest_;
    std::size_t tokens_ = 0;
};

}  // namespace

SourceToken parse_source(std::string_view text) { return SourceParser(text).group_until_closed(text.substr(0, 0), 0); }

}  // namespace trackwright
