// The outline of a Godot text scene or resource.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace trackwright {

inline constexpr std::size_t max_godot_sections = 100'000;

/// Values stay as written, and point into the text.
struct GodotSection {
    std::string_view tag;
    std::map<std::string_view, std::string_view> heading;
    std::map<std::string_view, std::string_view> properties;

    /// An attribute of the heading, without its quotes. Empty when it is missing.
    [[nodiscard]] std::string attribute(std::string_view key) const;
    [[nodiscard]] std::string_view property(std::string_view key) const;
};

/// Throws InputError with the line.
[[nodiscard]] std::vector<GodotSection> godot_sections(std::string_view text);

/// What stands between the first pair of round brackets, as in `Vector2(1, 2)`. All of `value` when it has none.
[[nodiscard]] std::string_view godot_arguments(std::string_view value);

[[nodiscard]] std::string godot_string(std::string_view value);

}  // namespace trackwright
