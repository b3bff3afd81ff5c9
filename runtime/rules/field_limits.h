// Bounds that many rule fields share. Past them a number is taken for a slip.
#pragma once

#include "runtime/fields/field.h"

namespace trackwright {

inline constexpr double max_seconds = 3600;
inline constexpr double max_length = 1e5;
inline constexpr double max_speed = 1e5;
inline constexpr double max_hp = 1e9;
inline constexpr double max_group_hp_factor = 1e6;
inline constexpr double max_money = 1e7;

constexpr FieldInfo factor_info(std::string_view help) { return {.help = help, .unit = "×", .min = 0.01, .max = 100}; }

}  // namespace trackwright
