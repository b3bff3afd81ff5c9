#include "runtime/fields/json_text.h"

#include "runtime/fields/json.h"

namespace trackwright {

void read_json_text(std::string_view text, const Value& value) { read_json(parse_json(text), value); }

std::string json_text(const Value& value) { return pretty_text(json_of(value)); }

void read_versioned_text(std::string_view text, std::string_view format, int version, const Value& record) {
    Json json = parse_json(text);
    take_header(json, format, version);
    read_json(json, record);
}

std::string versioned_text(std::string_view format, int version, const Value& record) {
    return pretty_text(with_header(json_of(record), format, version));
}

std::string schema_text(std::string_view format, int version, const Value& record) {
    return pretty_text(schema_of(format, version, record));
}

}  // namespace trackwright
