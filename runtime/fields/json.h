// Described values to and from JSON trees. Slow to compile: most callers want json_text.h.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "runtime/fields/field.h"

namespace trackwright {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t max_json_depth = 48;
inline constexpr std::size_t max_json_keys = 2'000;  ///< In one object.

/// Throws InputError with the line and column, also for a repeated key or a tree past the limits above.
[[nodiscard]] Json parse_json(std::string_view text);

/// Laid out for reading and merging: a record that holds no list of records takes one line.
[[nodiscard]] std::string pretty_text(const Json& json);

/// Fills `value`. Messages start with `place`, where the value stands in its file.
void read_json(const Json& json, const Value& value, const std::string& place = "");

/// Without the fields that hold their defaults.
[[nodiscard]] Json json_of(const Value& value);

/// Checks a file's "format" and "version", and takes them out.
void take_header(Json& json, std::string_view format, int version);
[[nodiscard]] Json with_header(const Json& record, std::string_view format, int version);

/// The JSON Schema of a whole file.
[[nodiscard]] Json schema_of(std::string_view format, int version, const Value& record);

/// A JSON merge patch, except that an object also patches a list of named records, by name.
[[nodiscard]] Json patched(Json base, const Json& patch);
/// The patch that turns `base` into `changed`.
[[nodiscard]] Json patch_between(const Json& base, const Json& changed);

}  // namespace trackwright
