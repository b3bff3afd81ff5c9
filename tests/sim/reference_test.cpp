// The tables of docs/rules.md and the published schema are made from the field descriptions.
#include "runtime/base/text.h"
#include "runtime/fields/json_text.h"
#include "runtime/fields/walk.h"
#include "runtime/rules/rule_fields.h"
#include "runtime/rules/rule_file.h"
#include "tests/support/generated_file.h"
#include "tests/support/program.h"

namespace trackwright {
namespace {

/// Calls `visit` with the value itself or, for a list or an optional, a fresh item of it.
void with_item(const Value& value, const ValueVisitor& visit) {
    if (const auto* list = value.as<ListValue>()) return list->with_default_item(visit);
    if (const auto* optional = value.as<OptionalValue>()) return optional->with_default_item(visit);
    visit(value);
}

std::string allowed_values(const Value& item, const FieldInfo& info) {
    if (const auto* choice = item.as<ChoiceValue>()) {
        std::string names;
        for (const std::string_view name : choice->names)
            names.append(names.empty() ? "`" : ", `").append(name).append("`");
        return names;
    }
    if (item.as<RecordValue>() != nullptr) return "record";
    if (item.as<bool*>() != nullptr) return "true or false";
    if (item.as<std::string*>() != nullptr)
        return info.refers_to.empty() ? "text" : std::string(info.refers_to) + " name";
    return (item.as<int*>() != nullptr ? "whole, " : "") + number_text(info.min, 3) + " to " + number_text(info.max);
}

std::string default_of(const Field& field) {
    if (field.info.required) return "required";
    if (field.value.as<RecordValue>() || field.value.as<ListValue>() || field.value.as<OptionalValue>()) return "";
    const std::string text = json_text(field.value);
    return "`" + text.substr(0, text.find('\n')) + "`";
}

/// A table for the record, and then one for each record inside it.
std::string tables_of(const Value& value, const std::string& place) {
    std::string table = "\n### " + (place.empty() ? "Top level" : "`" + place + "`") +
                        "\n\n| Key | Values | Unit | Default | Meaning |\n|---|---|---|---|---|\n";
    std::string inner;
    for (const Field& field : value.as<RecordValue>()->open().fields) {
        const bool is_list = field.value.as<ListValue>() != nullptr;
        with_item(field.value, [&](const Value& item) {
            const std::string list = is_list ? "list of up to " + std::to_string(field.info.max_items) + ": " : "";
            table += "| `" + std::string(field.key) + "` | " + list + allowed_values(item, field.info) + " | " +
                     std::string(field.info.unit) + " | " + default_of(field) + " | " + std::string(field.info.help) +
                     " |\n";
            if (item.as<RecordValue>() == nullptr) return;
            inner += tables_of(item, field_place(place, field.key) + (is_list ? "[]" : ""));
        });
    }
    return table + inner;
}

TEST(Reference, ThePageListsEveryField) {
    const std::string marker = "<!-- Generated from the field descriptions by tests/sim/reference_test.cpp. -->\n";
    const std::string page = read_file(source_path("docs/rules.md"));
    ASSERT_NE(page.find(marker), std::string::npos);
    Rules rules;
    EXPECT_TRUE(is_current("docs/rules.md", page.substr(0, page.find(marker)) + marker + tables_of(&rules, "")));
}

TEST(Reference, ThePagesExampleIsARuleFile) {
    const std::string page = read_file(source_path("docs/rules.md"));
    const std::size_t start = page.find('{', page.find("```json"));
    EXPECT_EQ(parse_rules(page.substr(start, page.find("```", start) - start)).enemies.size(), 2U);
}

TEST(Reference, TheSchemaIsCurrentAndAcceptsTheBuiltInRules) {
    const std::string schema = "docs/schema/rules.schema.json";
    Rules rules;
    EXPECT_TRUE(is_current(schema, schema_text(rules_format, rules_format_version, &rules)));
    std::vector<std::string> words{"/usr/bin/jsonschema", source_path(schema)};
    for (const std::string& name : built_in_rule_names()) {
        words.insert(words.end(), {"-i", source_path("maps/rules/" + name + ".json")});
    }
    const ProgramResult result = run_program(words);
    EXPECT_EQ(result.exit_code, 0) << result.err;
}

}  // namespace
}  // namespace trackwright
