#include "editor/forms/list_edits.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <filesystem>

#include "runtime/base/text.h"
#include "runtime/fields/walk.h"

namespace trackwright {
namespace {

std::string* text_of(const Value& value) {
    std::string* const* text = value.as<std::string*>();
    return text != nullptr ? *text : nullptr;
}

std::vector<Field> fields_of(const Value& value) {
    const auto* record = value.as<RecordValue>();
    return record != nullptr ? record->open().fields : std::vector<Field>{};
}

std::optional<Field> name_field(const Value& value) {
    for (const Field& field : fields_of(value)) {
        if (!field.info.names.empty()) return field;
    }
    return std::nullopt;
}

void give_free_name(const Value& root, const Value& item) {
    const std::optional<Field> field = name_field(item);
    if (!field) return;
    std::string& name = *text_of(field->value);
    const std::string stem = name.empty() ? "new " + std::string(field->info.names) : name;
    name.clear();
    std::string free = stem;
    for (int number = 2; !rename_fault(root, field->info.names, free).empty(); ++number) {
        free = stem + " " + std::to_string(number);
    }
    name = free;
}

void refer_to_first(const Value& root, const Value& value, const FieldInfo& info) {
    if (text_of(value) == nullptr || info.refers_to.empty()) return;
    const std::vector<std::string> names = names_in(root, info.refers_to);
    if (!names.empty()) *text_of(value) = names.front();
}

/// Clears every reference to a name. Returns whether `value` itself cannot do without it.
bool forget(const Value& value, const FieldInfo& info, std::string_view kind, const std::string& name) {
    if (std::string* text = text_of(value)) {
        if (info.refers_to != kind || *text != name) return false;
        text->clear();
        return true;
    }
    if (const auto* list = value.as<ListValue>()) {
        for (std::size_t i = list->size(); i-- > 0;) {
            if (forget(list->item(i), info, kind, name)) erase_item(*list, i);
        }
    }
    bool needed = false;
    for (const Field& field : fields_of(value))
        needed |= forget(field.value, field.info, kind, name) && field.info.required;
    return needed;
}

}  // namespace

std::string caption_of(const Value& record) {
    for (const Field& field : fields_of(record)) {
        const bool captions = field.key == "name" || field.key == "title" || field.info.required;
        const std::string* text = text_of(field.value);
        if (!captions || text == nullptr || text->empty()) continue;
        return field.info.unit == "path" ? std::filesystem::path(*text).filename().string() : *text;
    }
    return "";
}

std::string words_of(std::string_view key) {
    for (const std::string_view unit : {"_deg_s", "_s", "_px", "_deg"}) {
        if (key.ends_with(unit)) key.remove_suffix(unit.size());
    }
    std::string words(key);
    std::ranges::replace(words, '_', ' ');
    return words.starts_with("hp") ? words.replace(0, 2, "HP") : words;
}

std::string label_of(std::string_view key) {
    std::string label = words_of(key);
    label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
    return label;
}

std::string item_noun(std::string_view list_key) {
    if (list_key.ends_with("ies")) return words_of(list_key.substr(0, list_key.size() - 3)) + "y";
    return words_of(list_key.substr(0, list_key.size() - 1));
}

bool lies_within(std::string_view place, std::string_view outer) {
    return place.starts_with(outer) && (place == outer || place[outer.size()] == '.' || place[outer.size()] == '[');
}

std::optional<std::size_t> index_in(std::string_view place, std::string_view list_key) {
    const std::size_t start = place.find(std::string(list_key) + "[");
    if (start == std::string_view::npos) return std::nullopt;
    std::size_t index = 0;
    std::from_chars(place.data() + start + list_key.size() + 1, place.data() + place.size(), index);
    return index;
}

void add_item(const Value& root, const ListValue& list, const FieldInfo& info) {
    list.resize(list.size() + 1);
    const Value item = list.item(list.size() - 1);
    give_free_name(root, item);
    refer_to_first(root, item, info);
    for (const Field& field : fields_of(item)) {
        if (field.info.required) refer_to_first(root, field.value, field.info);
    }
}

void duplicate_item(const Value& root, const ListValue& list, std::size_t index) {
    list.duplicate(index);
    give_free_name(root, list.item(index + 1));
}

void erase_item(const ListValue& list, std::size_t index) {
    list.move(index, list.size() - 1);
    list.resize(list.size() - 1);
}

void remove_item(const Value& root, const ListValue& list, std::size_t index) {
    const std::optional<Field> field = name_field(list.item(index));
    const std::string name = field ? *text_of(field->value) : "";
    erase_item(list, index);
    if (field) forget(root, {}, field->info.names, name);
}

std::string rename_fault(const Value& root, std::string_view kind, const std::string& name) {
    if (name.empty()) return "A name cannot be empty.";
    const std::vector<std::string> names = names_in(root, kind);
    return std::ranges::count(names, name) == 0 ? ""
                                                : "Another " + std::string(kind) + " is named " + in_quotes(name) + ".";
}

}  // namespace trackwright
