#include "editor/formats/readers/godot_sections.h"

#include "editor/formats/plain_text.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

class SectionReader {
public:
    explicit SectionReader(std::string_view text) : text_(text) {}

    std::vector<GodotSection> read() {
        std::vector<GodotSection> sections;
        while (skip_spaces()) {
            if (text_[at_] == ';') {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else if (text_[at_] == '[') {
                sections.push_back(heading());
                if (sections.size() > max_godot_sections)
                    fail("more than the limit of " + counted(max_godot_sections, "section"));
            } else {
                if (sections.empty()) fail("expected a heading in square brackets");
                sections.back().properties.insert(assignment("\n;"));
            }
        }
        return sections;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(line_place(text_, at_), cause); }

    /// Whether anything is left.
    bool skip_spaces() {
        at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size());
        return at_ < text_.size();
    }

    /// Up to one of `stops` that is outside all quotes and brackets.
    std::string_view take_until(std::string_view stops) {
        std::size_t end = at_;
        int depth = 0;
        bool quoted = false;
        for (; end < text_.size() && (quoted || depth > 0 || !is_one_of(text_[end], stops)); ++end) {
            const char letter = text_[end];
            if (letter == '"') quoted = !quoted;
            if (quoted && letter == '\\' && end + 1 < text_.size()) ++end;
            if (!quoted) depth += is_one_of(letter, "([{") ? 1 : is_one_of(letter, ")]}") ? -1 : 0;
        }
        if (quoted || depth != 0) fail("the quotes or brackets from here on do not pair up");
        const std::string_view taken = text_.substr(at_, end - at_);
        at_ = end;
        return trimmed(taken);
    }

    std::pair<std::string_view, std::string_view> assignment(std::string_view stops) {
        const std::string_view key = take_until("=\n");
        if (at_ == text_.size() || text_[at_] != '=') fail("expected = after " + in_quotes(key));
        ++at_;
        skip_spaces();
        return {key, take_until(stops)};
    }

    GodotSection heading() {
        ++at_;
        GodotSection section{take_until(" \t\n]")};
        while (skip_spaces() && text_[at_] != ']') section.heading.insert(assignment(" \t\n]"));
        if (at_ == text_.size()) fail("the file ends inside a heading");
        ++at_;
        return section;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace

std::string GodotSection::attribute(std::string_view key) const {
    return heading.contains(key) ? godot_string(heading.at(key)) : "";
}

std::string_view GodotSection::property(std::string_view key) const {
    return properties.contains(key) ? properties.at(key) : std::string_view{};
}

std::vector<GodotSection> godot_sections(std::string_view text) { return SectionReader(text).read(); }

std::string_view godot_arguments(std::string_view value) {
    value.remove_prefix(value.find('(') + 1);
    return trimmed(value.substr(0, value.find(')')));
}

std::string godot_string(std::string_view value) {
    if (!value.starts_with('"')) return std::string(value);
    std::string text;
    for (std::size_t i = 1; i + 1 < value.size(); ++i) text += value[value[i] == '\\' ? ++i : i];
    return text;
}

}  // namespace trackwright
