// Text for the screen. Hosts have different fonts, so widths are estimates, on the generous side.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/sim/world.h"

namespace trackwright {

[[nodiscard]] double text_width(std::string_view text, double size);
/// On one line, cut short with dots where it is too wide.
[[nodiscard]] std::string fitted(std::string_view text, double size, double width);
/// The last line is cut short when the text needs more.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, double size, double width, std::size_t max_lines);

/// "Least turn" from "least_turn".
[[nodiscard]] std::string titled(std::string_view name);
/// "12,345", "1.23M".
[[nodiscard]] std::string amount_text(double amount);
/// "1:05".
[[nodiscard]] std::string clock_text(double seconds);
[[nodiscard]] std::string joined(const std::vector<std::string>& parts);

/// What sets it apart, such as "flies" and "immune to fire".
[[nodiscard]] std::vector<std::string> enemy_traits(const EnemyType& type, const std::vector<std::string>& modifiers);
[[nodiscard]] std::vector<std::string> tower_traits(const Rules& rules, const TowerType& type, const TowerStats& stats);
[[nodiscard]] std::vector<std::string> upgrade_gains(const Upgrade& upgrade);

/// The names of those items of `list` whose bits are set.
template <class Named>
[[nodiscard]] std::vector<std::string> flagged_names(const std::vector<Named>& list, Flags flags) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if ((flags >> i & 1) != 0) names.push_back(list[i].name);
    }
    return names;
}

}  // namespace trackwright
