#include "runtime/fields/json.h"

namespace trackwright {
namespace {

struct Describing {
    const FieldInfo& info;

    Json of(const Value& value) const { return std::visit(*this, value.target); }

    Json ranged(const char* type) const {
        double min = info.min;
        double max = info.max;
        return {{"type", type}, {"minimum", json_of(&min)}, {"maximum", json_of(&max)}};
    }

    Json of_item(void (*with_default_item)(const ValueVisitor&)) const {
        Json schema;
        with_default_item([&](const Value& item) { schema = of(item); });
        return schema;
    }

    Json operator()(bool* /*flag*/) const { return {{"type", "boolean"}}; }
    Json operator()(int* /*whole*/) const { return ranged("integer"); }
    Json operator()(double* /*real*/) const { return ranged("number"); }
    Json operator()(std::string* /*text*/) const { return {{"type", "string"}}; }

    Json operator()(Vec2* /*point*/) const {
        return {{"type", "array"}, {"items", ranged("number")}, {"minItems", 2}, {"maxItems", 2}};
    }

    Json operator()(const ChoiceValue& choice) const {
        return {{"enum", std::vector<std::string>(choice.names.begin(), choice.names.end())}};
    }

    Json operator()(const OptionalValue& optional) const { return of_item(optional.with_default_item); }

    Json operator()(const ListValue& list) const {
        return {{"type", "array"}, {"maxItems", info.max_items}, {"items", of_item(list.with_default_item)}};
    }

    Json operator()(const RecordValue& source) const {
        const Record record = source.open();
        Json schema{{"type", "object"}, {"properties", Json::object()}};
        for (const Field& field : record.fields) {
            schema["properties"][std::string(field.key)] = of_field(field);
            if (field.info.required) schema["required"].push_back(field.key);
        }
        if (record.unknown == nullptr) schema["additionalProperties"] = false;
        return schema;
    }

    static Json of_field(const Field& field) {
        std::string description(field.info.help);
        if (!field.info.unit.empty()) description.append(" Unit: ").append(field.info.unit).append(".");
        Json schema{{"description", description}};
        schema.update(Describing{field.info}.of(field.value));
        const Json usual = json_of(field.value);
        if (!field.info.required && usual.is_primitive() && !usual.is_null()) schema["default"] = usual;
        return schema;
    }
};

}  // namespace

Json schema_of(std::string_view format, int version, const Value& record) {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", format}};
    record.as<RecordValue>()->with_default([&](const Value& fresh) { schema.update(Describing{{}}.of(fresh)); });
    Json properties{
        {"$schema", {{"type", "string"}}}, {"format", {{"const", format}}}, {"version", {{"const", version}}}};
    properties.update(schema["properties"]);
    schema["properties"] = std::move(properties);
    schema["required"].push_back("format");
    schema["required"].push_back("version");
    return schema;
}

}  // namespace trackwright
