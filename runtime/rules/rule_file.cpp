#include "runtime/rules/rule_file.h"

#include <filesystem>

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json_text.h"
#include "runtime/rules/rule_check.h"
#include "runtime/rules/rule_fields.h"

namespace trackwright {
namespace {

std::string_view rule_set_name(const EmbeddedFile& file) { return file.name.substr(0, file.name.rfind('.')); }

Rules load_rule_file(const std::filesystem::path& path) {
    const std::string text = read_file(path);
    Rules rules = naming(path.string(), [&] { return parse_rules(text); });
    make_paths_absolute(&rules, std::filesystem::absolute(path).parent_path());
    return rules;
}

}  // namespace

std::vector<std::string> built_in_rule_names() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : built_in_rule_files()) names.emplace_back(rule_set_name(file));
    return names;
}

Rules load_rules(const std::string& name_or_path) {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : built_in_rule_files()) {
        if (rule_set_name(file) == name_or_path) return naming(name_or_path, [&] { return parse_rules(file.bytes); });
        names.push_back(rule_set_name(file));
    }
    if (name_or_path.find_first_of("./") != std::string::npos) return load_rule_file(name_or_path);
    throw InputError("there is no rule set " + in_quotes(name_or_path) + suggestion(name_or_path, names));
}

Rules parse_rules(std::string_view text) {
    Rules rules;
    read_versioned_text(text, rules_format, rules_format_version, &rules);
    std::vector<Fault> faults = find_faults(&rules, {"route"});
    if (faults.empty()) faults = rule_faults(rules);
    if (!faults.empty()) throw InputError(faults.front().place, faults.front().cause);
    return rules;
}

std::string rules_text(Rules rules) { return versioned_text(rules_format, rules_format_version, &rules); }

}  // namespace trackwright
