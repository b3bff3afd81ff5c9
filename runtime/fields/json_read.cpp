#include <cmath>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"
#include "runtime/fields/walk.h"

namespace trackwright {
namespace {

constexpr std::size_t max_text_bytes = 50'000;

struct Reading {
    const Json& json;
    const FieldInfo& info;
    const std::string& place;
    std::string_view owner;  ///< The name of the nearest record that has one, since a list index is hard to find.

    [[noreturn]] void refuse(const std::string& cause) const {
        throw InputError(place, owner.empty() ? cause : cause + " (in " + in_quotes(owner) + ")");
    }

    void expect(bool holds, const std::string& wanted) const {
        if (holds) return;
        std::string found = json.is_array() ? "a list" : "an object";
        if (json.is_primitive()) found = json.is_string() ? in_quotes(json.get<std::string>()) : json.dump();
        refuse("expected " + wanted + ", found " + found);
    }

    double number(const Json& item) const {
        const auto value = item.get<double>();
        if (const std::string fault = range_fault(value, info); !fault.empty()) refuse(fault);
        return value + 0.0;
    }

    void into(const Value& value) const { std::visit(*this, value.target); }

    void operator()(bool* flag) const {
        expect(json.is_boolean(), "true or false");
        *flag = json.get<bool>();
    }

    void operator()(int* whole) const {
        expect(json.is_number() && std::floor(json.get<double>()) == json.get<double>(), "a whole number");
        *whole = static_cast<int>(std::clamp(number(json), -2147483648.0, 2147483647.0));
    }

    void operator()(double* real) const {
        expect(json.is_number(), "a number");
        *real = number(json);
    }

    void operator()(std::string* text) const {
        expect(json.is_string(), "text in quotes");
        *text = json.get<std::string>();
        if (text->size() > max_text_bytes) refuse("longer than the limit of " + counted(max_text_bytes, "byte"));
    }

    void operator()(Vec2* point) const {
        expect(json.is_array() && json.size() == 2, "[x, y]");
        for (const Json& part : json) Reading{part, info, place, owner}.expect(part.is_number(), "a number");
        *point = {number(json[0]), number(json[1])};
    }

    void operator()(const ChoiceValue& choice) const {
        expect(json.is_string(), "a name in quotes");
        const auto name = json.get<std::string>();
        const auto found = std::find(choice.names.begin(), choice.names.end(), name);
        if (found == choice.names.end()) refuse("unknown name " + in_quotes(name) + suggestion(name, choice.names));
        choice.set(static_cast<std::size_t>(found - choice.names.begin()));
    }

    void operator()(const OptionalValue& optional) const {
        optional.set_present(false);
        if (json.is_null()) return;
        optional.set_present(true);
        into(optional.item());
    }

    void operator()(const ListValue& list) const {
        expect(json.is_array(), "a list");
        if (const std::string fault = size_fault(json.size(), info); !fault.empty()) refuse(fault);
        list.resize(0);
        list.resize(json.size());
        for (std::size_t i = 0; i < json.size(); ++i) {
            Reading{json[i], info, item_place(place, i), owner}.into(list.item(i));
        }
    }

    void operator()(const RecordValue& target) const {
        expect(json.is_object(), "an object");
        const auto name = json.find("name");
        const bool named = !place.empty() && name != json.end() && name->is_string();
        Reading{json, info, place, named ? name->get_ref<const std::string&>() : owner}.fill(target.open());
    }

    void fill(const Record& record) const {
        std::string unknown;
        for (const auto& entry : json.items()) {
            const std::string& key = entry.key();
            const auto field = std::find_if(record.fields.begin(), record.fields.end(),
                                            [&](const Field& known) { return known.key == key; });
            if (field != record.fields.end()) {
                Reading{entry.value(), field->info, field_place(place, key), owner}.into(field->value);
            } else if (record.unknown != nullptr) {
                unknown += (unknown.empty() ? '{' : ',') + Json(key).dump() + ':' + entry.value().dump();
            } else if (key != "$schema") {
                refuse("unknown key " + in_quotes(key) + suggestion(key, keys_of(record)));
            }
        }
        for (const Field& field : record.fields) {
            if (field.info.required && !json.contains(field.key)) refuse(in_quotes(field.key) + " is missing");
        }
        if (record.unknown != nullptr) record.unknown->json = unknown.empty() ? "" : unknown + '}';
    }
};

}  // namespace

void read_json(const Json& json, const Value& value, const std::string& place) {
    Reading{json, FieldInfo{.min = -1e9}, place, {}}.into(value);
}

}  // namespace trackwright
