#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/fields/field.h"

namespace trackwright {

/// A fault in a described value.
struct Fault {
    std::string place;  ///< Such as `enemies[2].children[0]`.
    std::string cause;
};

/// Calls `visit` for every number, text, point, flag and choice under `value`.
using LeafVisitor = std::function<void(const Value& leaf, const FieldInfo& info, const std::string& place)>;
void for_each_leaf(const Value& value, const LeafVisitor& visit);

/// Numbers out of range, names that are empty or used twice, and references to names that do not exist.
/// References to `outside_kinds`, such as a rule set's to routes, are passed over.
[[nodiscard]] std::vector<Fault> find_faults(const Value& value,
                                             const std::vector<std::string_view>& outside_kinds = {});

/// Every name of one kind, in order.
[[nodiscard]] std::vector<std::string> names_in(const Value& value, std::string_view kind);

/// Changes a name and every reference to it.
void rename_in(const Value& value, std::string_view kind, const std::string& from, const std::string& to);

/// Text with the unit "path" is absolute in memory, and relative to its file's folder when stored.
void make_paths_absolute(const Value& value, const std::filesystem::path& folder);
void make_paths_relative(const Value& value, const std::filesystem::path& folder);

/// Keys that a record kept without knowing them, where they are close to one that it knows.
[[nodiscard]] std::vector<Fault> find_misspelt_keys(const Value& value);

/// Why a number, or a list's size, is not allowed. Empty when it is.
[[nodiscard]] std::string range_fault(double number, const FieldInfo& info);
[[nodiscard]] std::string size_fault(std::size_t size, const FieldInfo& info);

[[nodiscard]] std::string field_place(const std::string& place, std::string_view key);
[[nodiscard]] std::string item_place(const std::string& place, std::size_t index);
[[nodiscard]] std::vector<std::string_view> keys_of(const Record& record);

}  // namespace trackwright
