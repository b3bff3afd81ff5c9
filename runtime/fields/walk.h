#pragma once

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

}  // namespace trackwright
