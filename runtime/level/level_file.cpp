#include "runtime/level/level_file.h"

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/level_limits.h"
#include "runtime/rules/rule_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view level_format = "trackwright-level";

bool is_rule_file(const std::string& base) {
    const auto names = built_in_rule_names();
    return !base.empty() && std::find(names.begin(), names.end(), base) == names.end();
}

/// What overrides are relative to.
Json base_json(const std::string& base, const fs::path& folder) {
    Rules rules = base.empty() ? Rules{} : load_rules(base);
    make_paths_relative(&rules, folder);
    return json_of(&rules);
}

Json take_overrides(Json& file) {
    if (!file.contains("rules") || !file["rules"].contains("overrides")) return Json::object();
    Json overrides = std::move(file["rules"]["overrides"]);
    file["rules"].erase("overrides");
    return overrides;
}

}  // namespace

Level parse_level(std::string_view text, const fs::path& folder) {
    Json file = parse_json(text);
    take_header(file, level_format, level_format_version);
    const Json overrides = take_overrides(file);
    StoredLevel stored;
    read_json(file, &stored);

    Level& level = stored.level;
    std::string& base = level.rules_origin.base;
    if (is_rule_file(base) && fs::path(base).has_extension()) base = absolute_name(base, folder);
    const Json rules = naming("rules.base", [&] { return base_json(base, folder); });
    read_json(patched(rules, overrides), &level.rules, "rules.overrides");
    make_paths_absolute(&level, folder);
    for (const Fault& fault : limit_faults(level)) throw InputError(fault.place, fault.cause);
    return std::move(level);
}

std::string level_text(const Level& level, const fs::path& folder) {
    StoredLevel stored{level};
    make_paths_relative(&stored.level, folder);
    std::string& base = stored.level.rules_origin.base;
    Json base_rules;
    try {
        base_rules = base_json(base, folder);
    } catch (const InputError&) {
        // The rule file has gone or broken since the level was opened. Store the rules whole rather than fail to save.
        base.clear();
        base_rules = base_json(base, folder);
    }
    if (is_rule_file(base)) base = relative_name(base, folder);

    Json file = with_header(json_of(&stored), level_format, level_format_version);
    Json overrides = patch_between(base_rules, json_of(&stored.level.rules));
    if (!overrides.empty()) file["rules"]["overrides"] = std::move(overrides);
    return pretty_text(file);
}

Level load_level(const fs::path& path) {
    const std::string text = read_file(path);
    return naming(path.string(), [&] { return parse_level(text, folder_of(path)); });
}

void save_level(const Level& level, const fs::path& path) {
    const std::string text = level_text(level, folder_of(path));
    naming(path.string() + ": not saved, as it would not open again", [&] {
        if (text.size() > max_text_file_bytes) throw InputError("it is larger than the limit");
        const Level reopened = parse_level(text, folder_of(path));
        // JSON holds only UTF-8, so a name in another encoding would come back as a different file.
        if (resolved(reopened.art.path) != resolved(level.art.path)) {
            throw InputError(
                "the way to the picture has a backslash or is not UTF-8; rename the picture or its folder");
        }
    });
    write_file(path, text);
}

std::string level_schema_text() {
    StoredLevel stored;
    Json schema = schema_of(level_format, level_format_version, &stored);
    schema["properties"]["rules"]["properties"]["overrides"] = {
        {"description", "A merge patch on the rule set. An object patches a list of named things, by name."},
        {"type", "object"}};
    return pretty_text(schema);
}

}  // namespace trackwright
