// Edits that any described list takes, keeping names unique and references whole.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/fields/field.h"

namespace trackwright {

/// What a record is called in a list: its name, its title, or the first thing that it refers to. May be empty.
[[nodiscard]] std::string caption_of(const Value& record);

/// "reload_s" as "reload", and as "Reload".
[[nodiscard]] std::string words_of(std::string_view key);
[[nodiscard]] std::string label_of(std::string_view key);

/// "enemies" as "enemy".
[[nodiscard]] std::string item_noun(std::string_view list_key);

/// Whether `place` is `outer`, or a part of it.
[[nodiscard]] bool lies_within(std::string_view place, std::string_view outer);

/// 3 for the list `waves` in `waves[3].groups[0]`.
[[nodiscard]] std::optional<std::size_t> index_in(std::string_view place, std::string_view list_key);

/// `list` lies in `root`. The new item gets a free name, and the first choice for any reference that it needs.
void add_item(const Value& root, const ListValue& list, const FieldInfo& info);
void duplicate_item(const Value& root, const ListValue& list, std::size_t index);

void erase_item(const ListValue& list, std::size_t index);

/// Also drops what only made sense with it, such as its spawn groups or its place among a parent's children.
void remove_item(const Value& root, const ListValue& list, std::size_t index);

/// Why a thing of this kind cannot take `name`. Empty when it can.
[[nodiscard]] std::string rename_fault(const Value& root, std::string_view kind, const std::string& name);

}  // namespace trackwright
