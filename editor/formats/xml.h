#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace trackwright {

inline constexpr int max_xml_depth = 64;

/// Throws InputError with the line. Entities are not expanded, and nothing outside the text is read.
[[nodiscard]] pugi::xml_document parse_xml(std::string_view text);

/// Without a namespace prefix.
[[nodiscard]] std::string_view tag_of(pugi::xml_node node);

[[nodiscard]] std::string xml_text(const pugi::xml_document& document);

/// Control characters, which XML cannot hold, become spaces.
void set_attributes(pugi::xml_node node, std::initializer_list<std::pair<const char*, std::string>> attributes);

}  // namespace trackwright
