#include "runtime/fields/json.h"

namespace trackwright {
namespace {

constexpr std::size_t longest_record_line = 240;
constexpr std::size_t longest_text_list_line = 72;

std::string leaf_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

void append_line(std::string& text, const Json& json) {
    if (json.is_primitive()) {
        text += leaf_text(json);
        return;
    }
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) text += ", ";
        if (json.is_object()) text += leaf_text(item.key()) + ": ";
        append_line(text, *item);
    }
    text += json.is_object() ? '}' : ']';
}

bool holds_record_list(const Json& json) {
    return json.is_structured() && std::any_of(json.begin(), json.end(), [&](const Json& item) {
               return (json.is_array() && item.is_object()) || holds_record_list(item);
           });
}

std::size_t longest_line_for(const Json& json) {
    if (json.is_object()) return longest_record_line;
    return json.is_array() && !json.empty() && json[0].is_string() ? longest_text_list_line : std::string::npos;
}

void append_pretty(std::string& text, const Json& json, std::size_t indent) {
    if (json.is_primitive() || json.empty() || (indent > 0 && !holds_record_list(json))) {
        const std::size_t start = text.size();
        append_line(text, json);
        if (text.size() - start <= longest_line_for(json)) return;
        text.resize(start);
    }
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text.append(item == json.begin() ? "\n" : ",\n").append(indent + 2, ' ');
        if (json.is_object()) text += leaf_text(item.key()) + ": ";
        append_pretty(text, *item, indent + 2);
    }
    text.append("\n").append(indent, ' ').append(json.is_object() ? "}" : "]");
}

}  // namespace

std::string pretty_text(const Json& json) {
    std::string text;
    append_pretty(text, json, 0);
    return text + '\n';
}

}  // namespace trackwright
