// Described values to and from JSON text, for callers that do not want to compile nlohmann/json.
#pragma once

#include <string>
#include <string_view>

#include "runtime/fields/field.h"

namespace trackwright {

/// Fills `value` from JSON text. Throws InputError with the place, such as `enemies[2].hp`, and the cause.
void read_json_text(std::string_view text, const Value& value);

/// Readable JSON, in which a record without lists of records takes one line.
[[nodiscard]] std::string json_text(const Value& value);

/// The same, for a file that starts with `"format": FORMAT, "version": VERSION`.
/// Reading refuses any other format, and any later version.
void read_versioned_text(std::string_view text, std::string_view format, int version, const Value& record);
[[nodiscard]] std::string versioned_text(std::string_view format, int version, const Value& record);

/// A JSON Schema for such a file.
[[nodiscard]] std::string schema_text(std::string_view format, int version, const Value& record);

}  // namespace trackwright
