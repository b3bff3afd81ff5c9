#include <cmath>
#include <cstdint>

#include "runtime/fields/json.h"

namespace trackwright {
namespace {

Json number_json(double value) {
    const bool whole = std::abs(value) < 1e15 && std::floor(value) == value;
    return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json json_beside(const Value& value, const Value& usual);

/// `usual` is what a reader would hold before it read anything.
struct Writing {
    const Value& usual;

    Json operator()(bool* flag) const { return *flag; }
    Json operator()(int* whole) const { return *whole; }
    Json operator()(double* real) const { return number_json(*real); }
    Json operator()(std::string* text) const { return *text; }
    Json operator()(Vec2* point) const { return Json::array({number_json(point->x), number_json(point->y)}); }
    Json operator()(const ChoiceValue& choice) const { return choice.names[choice.get()]; }
    Json operator()(const OptionalValue& optional) const {
        return optional.present() ? json_of(optional.item()) : Json();
    }

    Json operator()(const ListValue& list) const {
        Json items = Json::array();
        for (std::size_t i = 0; i < list.size(); ++i) items.push_back(json_of(list.item(i)));
        return items;
    }

    Json operator()(const RecordValue& source) const {
        const Record record = source.open();
        const Record defaults = usual.as<RecordValue>()->open();
        Json object = Json::object();
        object.get_ref<Json::object_t&>().reserve(record.fields.size());  // Growing would copy the members.
        for (std::size_t i = 0; i < record.fields.size(); ++i) {
            const Field& field = record.fields[i];
            const Value& unset = defaults.fields[i].value;
            Json written = json_beside(field.value, unset);
            if (field.info.required || written != json_beside(unset, unset)) {
                object[std::string(field.key)] = std::move(written);
            }
        }
        if (record.unknown != nullptr && !record.unknown->json.empty()) object.update(parse_json(record.unknown->json));
        return object;
    }
};

Json json_beside(const Value& value, const Value& usual) { return std::visit(Writing{usual}, value.target); }

}  // namespace

Json json_of(const Value& value) {
    const auto* record = value.as<RecordValue>();
    if (record == nullptr) return json_beside(value, value);
    Json json;
    record->with_default([&](const Value& usual) { json = json_beside(value, usual); });
    return json;
}

}  // namespace trackwright
