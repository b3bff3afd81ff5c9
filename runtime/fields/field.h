// Each stored field is described once, by a `record_of` overload for its struct. Reading, writing, range checks,
// the JSON Schema, the reference pages and the editor's forms all walk those descriptions.
//
//     Record record_of(Splash& splash) {
//         return {{{"radius", &splash.radius, {.help = "Reach of the blast.", .unit = "units", .max = 1e4}}}};
//     }
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "runtime/base/unknown_keys.h"
#include "runtime/geometry/vec2.h"

namespace trackwright {

struct Value;
struct Record;
/// Lends a value that lives only for the call.
using ValueVisitor = std::function<void(const Value&)>;

/// An enum, stored by name. Its `names_of(Enum)` overload lists the names in the enumerators' order.
struct ChoiceValue {
    std::span<const std::string_view> names;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
};

/// A struct with a `record_of` overload.
struct RecordValue {
    std::function<Record()> open;
    void (*with_default)(const ValueVisitor&) = nullptr;
};

/// A std::vector.
struct ListValue {
    std::function<std::size_t()> size;
    std::function<Value(std::size_t)> item;
    std::function<void(std::size_t size)> resize;
    std::function<void(std::size_t from, std::size_t to)> move;  ///< Those between shift to make room.
    std::function<void(std::size_t)> duplicate;                  ///< The copy goes just after it.
    void (*with_default_item)(const ValueVisitor&) = nullptr;
};

/// A std::optional.
struct OptionalValue {
    std::function<bool()> present;
    std::function<void(bool)> set_present;
    std::function<Value()> item;  ///< Only while present.
    void (*with_default_item)(const ValueVisitor&) = nullptr;
};

/// Points at one piece of a struct, which must outlive it.
struct Value {
    std::variant<bool*, int*, double*, std::string*, Vec2*, ChoiceValue, RecordValue, ListValue, OptionalValue> target;

    template <class Type>
    Value(Type* pointer);  // Implicit, so that a description reads `{"hp", &enemy.hp, ...}`.

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&target);
    }
};

/// For a list or an optional, all but `required` and `max_items` describe its items.
struct FieldInfo {
    std::string_view help;  ///< One sentence, for the tooltip, the schema and the reference.
    std::string_view unit;
    double min = 0;  ///< Of a number, or of each coordinate of a point.
    double max = 1e9;
    bool required = false;
    std::string_view names;      ///< This text names a thing of that kind, such as "enemy". No two may share it.
    std::string_view refers_to;  ///< This text is such a name. Empty text refers to nothing, unless required.
    std::size_t max_items = 10'000;
};

struct Field {
    std::string_view key;
    Value value;
    FieldInfo info;
};

/// Fields are stored in this order, and left out while they hold their struct's default, unless required.
/// So a default that has been released is part of the file format.
struct Record {
    std::vector<Field> fields;
    UnknownKeys* unknown = nullptr;  ///< Where other keys are kept. Without it they are refused, as misspellings.
};

namespace detail {

template <class Type>
void with_default(const ValueVisitor& visit) {
    Type fresh{};
    visit(&fresh);
}

template <class Type>
auto target_of(Type* pointer) {
    if constexpr (std::is_enum_v<Type>) {
        return ChoiceValue{names_of(Type{}), [=] { return static_cast<std::size_t>(*pointer); },
                           [=](std::size_t index) { *pointer = static_cast<Type>(index); }};
    } else if constexpr (std::is_arithmetic_v<Type> || std::is_same_v<Type, std::string> ||
                         std::is_same_v<Type, Vec2>) {
        return pointer;
    } else {
        return RecordValue{[=] { return record_of(*pointer); }, with_default<Type>};
    }
}

template <class Item>
ListValue target_of(std::vector<Item>* list) {
    const auto at = [=](std::size_t index) { return list->begin() + static_cast<std::ptrdiff_t>(index); };
    return {[=] { return list->size(); },
            [=](std::size_t index) { return Value(&(*list)[index]); },
            [=](std::size_t size) { list->resize(size); },
            [=](std::size_t from, std::size_t to) {
                for (; from < to; ++from) std::swap(*at(from), *at(from + 1));
                for (; from > to; --from) std::swap(*at(from), *at(from - 1));
            },
            [=](std::size_t index) { list->insert(at(index), Item(*at(index))); },
            with_default<Item>};
}

template <class Item>
OptionalValue target_of(std::optional<Item>* optional) {
    return {[=] { return optional->has_value(); },
            [=](bool present) { *optional = present ? std::optional(optional->value_or(Item{})) : std::nullopt; },
            [=] { return Value(&**optional); }, with_default<Item>};
}

}  // namespace detail

template <class Type>
Value::Value(Type* pointer) : target(detail::target_of(pointer)) {}

}  // namespace trackwright
