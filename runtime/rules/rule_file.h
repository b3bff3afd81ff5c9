#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/embedded_file.h"
#include "runtime/rules/rules.h"

namespace trackwright {

inline constexpr std::string_view rules_format = "trackwright-rules";
inline constexpr int rules_format_version = 1;

[[nodiscard]] std::span<const EmbeddedFile> built_in_rule_files();
[[nodiscard]] std::vector<std::string> built_in_rule_names();

/// A built-in rule set, or else a file's, with its sprite paths made absolute.
/// Throws InputError with the file, the place and the cause.
[[nodiscard]] Rules load_rules(const std::string& name_or_path);

/// The text of a rule file. Paths are left as they are.
[[nodiscard]] Rules parse_rules(std::string_view text);
[[nodiscard]] std::string rules_text(Rules rules);

}  // namespace trackwright
