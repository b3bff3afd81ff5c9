#include "runtime/fields/walk.h"

#include <map>
#include <set>

#include "runtime/base/files.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"

namespace trackwright {
namespace {

/// Visits lists, records and optionals as well, each before what it holds.
void walk(const Value& value, const FieldInfo& info, const std::string& place, const LeafVisitor& visit) {
    visit(value, info, place);
    if (const auto* record = value.as<RecordValue>()) {
        for (const Field& field : record->open().fields)
            walk(field.value, field.info, field_place(place, field.key), visit);
    } else if (const auto* list = value.as<ListValue>()) {
        for (std::size_t i = 0; i < list->size(); ++i) walk(list->item(i), info, item_place(place, i), visit);
    } else if (const auto* optional = value.as<OptionalValue>(); optional != nullptr && optional->present()) {
        walk(optional->item(), info, place, visit);
    }
}

void for_each_text(const Value& value,
                   const std::function<void(std::string&, const FieldInfo&, const std::string& place)>& visit) {
    walk(value, {}, "", [&](const Value& part, const FieldInfo& info, const std::string& place) {
        if (std::string* const* text = part.as<std::string*>()) visit(**text, info, place);
    });
}

std::string bounds_fault(const Value& value, const FieldInfo& info) {
    if (int* const* whole = value.as<int*>()) return range_fault(**whole, info);
    if (double* const* real = value.as<double*>()) return range_fault(**real, info);
    if (const auto* list = value.as<ListValue>()) return size_fault(list->size(), info);
    if (Vec2* const* point = value.as<Vec2*>()) {
        std::string fault = range_fault((*point)->x, info);
        return fault.empty() ? range_fault((*point)->y, info) : fault;
    }
    return "";
}

struct Mention {
    std::string_view kind;
    std::string name;
    std::string place;
};

}  // namespace

void for_each_leaf(const Value& value, const LeafVisitor& visit) {
    walk(value, {}, "", [&](const Value& part, const FieldInfo& info, const std::string& place) {
        if (!part.as<RecordValue>() && !part.as<ListValue>() && !part.as<OptionalValue>()) visit(part, info, place);
    });
}

std::vector<Fault> find_faults(const Value& value, const std::vector<std::string_view>& outside_kinds) {
    std::vector<Fault> faults;
    std::map<std::string_view, std::set<std::string>> names;
    std::vector<Mention> mentions;
    walk(value, {}, "", [&](const Value& part, const FieldInfo& info, const std::string& place) {
        if (std::string fault = bounds_fault(part, info); !fault.empty()) faults.push_back({place, std::move(fault)});
        std::string* const* text = part.as<std::string*>();
        if (text == nullptr) return;
        if (!info.names.empty() && (*text)->empty()) {
            faults.push_back({place, "the name is empty"});
        } else if (!info.names.empty() && !names[info.names].insert(**text).second) {
            faults.push_back({place, "another " + std::string(info.names) + " is also named " + in_quotes(**text)});
        }
        if (!info.refers_to.empty() && (info.required || !(*text)->empty())) {
            mentions.push_back({info.refers_to, **text, place});
        }
    });
    for (const Mention& mention : mentions) {
        const std::set<std::string>& known = names[mention.kind];
        const bool outside = std::count(outside_kinds.begin(), outside_kinds.end(), mention.kind) > 0;
        if (outside || known.contains(mention.name)) continue;
        std::string cause = "unknown " + std::string(mention.kind) + " " + in_quotes(mention.name);
        // Suggesting is slow, and nobody reads past the first few.
        if (faults.size() < 100)
            cause += suggestion(mention.name, std::vector<std::string_view>(known.begin(), known.end()));
        faults.push_back({mention.place, std::move(cause)});
    }
    return faults;
}

std::vector<std::string> names_in(const Value& value, std::string_view kind) {
    std::vector<std::string> names;
    for_each_text(value, [&](std::string& text, const FieldInfo& info, const std::string& /*place*/) {
        if (info.names == kind) names.push_back(text);
    });
    return names;
}

void rename_in(const Value& value, std::string_view kind, const std::string& from, const std::string& to) {
    // Copies, because either may be one of the texts that change.
    for_each_text(value, [kind, old_name = from, new_name = to](std::string& text, const FieldInfo& info,
                                                                const std::string& /*place*/) {
        const bool mentions = info.names == kind || (info.refers_to == kind && !text.empty());
        if (mentions && text == old_name) text = new_name;
    });
}

void make_paths_absolute(const Value& value, const std::filesystem::path& folder) {
    for_each_text(value, [&](std::string& text, const FieldInfo& info, const std::string& /*place*/) {
        if (info.unit == "path" && !text.empty()) text = absolute_name(text, folder);
    });
}

void make_paths_relative(const Value& value, const std::filesystem::path& folder) {
    for_each_text(value, [&](std::string& text, const FieldInfo& info, const std::string& /*place*/) {
        if (info.unit == "path" && !text.empty()) text = relative_name(text, folder);
    });
}

std::vector<Fault> find_misspelt_keys(const Value& value) {
    std::vector<Fault> faults;
    walk(value, {}, "", [&](const Value& part, const FieldInfo& /*info*/, const std::string& place) {
        const auto* source = part.as<RecordValue>();
        const Record record = source != nullptr ? source->open() : Record{};
        if (record.unknown == nullptr || record.unknown->json.empty()) return;
        const Json unknown = parse_json(record.unknown->json);
        for (const auto& entry : unknown.items()) {
            const std::string_view meant = likely_meant(entry.key(), keys_of(record));
            if (meant.empty()) continue;
            faults.push_back({place, "the key " + in_quotes(entry.key()) + " has no effect; did you mean " +
                                         in_quotes(meant) + "?"});
        }
    });
    return faults;
}

std::string range_fault(double number, const FieldInfo& info) {
    if (number >= info.min && number <= info.max) return "";
    const std::string shown = std::abs(number) < 1e15 ? number_text(number, 6) : Json(number).dump();
    return shown + " is out of range: it must be from " + number_text(info.min, 6) + " to " + number_text(info.max, 6);
}

std::string size_fault(std::size_t size, const FieldInfo& info) {
    if (size <= info.max_items) return "";
    return std::to_string(size) + " items are more than the limit of " + std::to_string(info.max_items);
}

std::string field_place(const std::string& place, std::string_view key) {
    return (place.empty() ? "" : place + ".") + std::string(key);
}

std::string item_place(const std::string& place, std::size_t index) {
    return place + "[" + std::to_string(index) + "]";
}

std::vector<std::string_view> keys_of(const Record& record) {
    std::vector<std::string_view> keys;
    keys.reserve(record.fields.size());
    for (const Field& field : record.fields) keys.push_back(field.key);
    return keys;
}

}  // namespace trackwright
