// The readers that import/drawing.cpp chooses from. Each takes `plain_text`, and throws InputError.
#pragma once

#include <pugixml.hpp>

#include "editor/formats/import/drawing.h"

namespace trackwright {

Drawing read_tmx(pugi::xml_node map, const std::filesystem::path& folder);
Drawing read_tmj(std::string_view text, const std::filesystem::path& folder);
Drawing read_godot(std::string_view text, const std::filesystem::path& folder);
Drawing read_svg(pugi::xml_node svg, const std::filesystem::path& folder);
/// Phaser's paths, and our own JSON export.
Drawing read_json_paths(std::string_view text);
Drawing read_point_table(std::string_view text);
Drawing read_source_lists(std::string_view text);

}  // namespace trackwright
