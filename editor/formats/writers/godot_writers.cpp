#include <fmt/format.h>

#include <set>

#include "editor/formats/export/exported_art.h"
#include "editor/formats/plain_text.h"
#include "editor/formats/writers/writers.h"

namespace trackwright {
namespace {

struct Godot {
    int format;
    std::string_view texture, sprite, marker, point_array;

    std::string id(std::size_t number) const {
        return fmt::format(fmt::runtime(format == 2 ? "{}" : "\"{}\""), number);
    }
};

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (is_one_of(letter, "\"\\")) literal += '\\';
        literal += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return literal + '"';
}

/// Godot forbids some letters in a node's name, and two siblings of one name.
std::string node_name(std::string wanted, std::set<std::string>& siblings) {
    std::ranges::replace_if(wanted, [](unsigned char c) { return c < ' ' || is_one_of(c, ".:@/\"%\\"); }, '_');
    if (wanted.empty()) wanted = "Level";
    std::string name = wanted;
    for (int copy = 2; !siblings.insert(name).second; ++copy) name = fmt::format("{} {}", wanted, copy);
    return name;
}

std::string node_heading(std::string_view name, std::string_view type, std::string_view parent) {
    return fmt::format("\n[node name=\"{}\" type=\"{}\"{}]\n", name, type,
                       parent.empty() ? "" : fmt::format(" parent=\"{}\"", parent));
}

std::string curve_resource(const Godot& godot, const GameMap& map, std::size_t index) {
    std::vector<std::string> numbers;
    for (const Node& node : map.routes[index].curve) {
        for (const Vec2 part : {node.in, node.out, node.at}) numbers.push_back(map.text(part, ", "));
    }
    std::string text = fmt::format("\n[sub_resource type=\"Curve2D\" id={}]\n", godot.id(index + 1));
    // Followers walk a baked copy, whose usual step of 5 px would cut the corners.
    text += fmt::format("bake_interval = {:.4f}\n", map.in_pixels ? 1.0 : std::max(map.size.x / 1000, 0.0001));
    text += fmt::format("_data = {{\n\"points\": {}({})\n}}\n", godot.point_array, fmt::join(numbers, ", "));
    return godot.format == 2 ? text : text + fmt::format("point_count = {}\n", map.routes[index].curve.size());
}

std::string route_nodes(const Godot& godot, const GameMap& map, std::size_t index, const std::string& name) {
    const GameRoute& route = map.routes[index];
    const std::string_view metadata = godot.format == 2 ? "__meta__ = {{\n\"road_width\": {},\n\"route_name\": {}\n}}\n"
                                                        : "metadata/road_width = {}\nmetadata/route_name = {}\n";
    return node_heading(name, "Path2D", ".") + fmt::format("curve = SubResource({})\n", godot.id(index + 1)) +
           fmt::format(fmt::runtime(metadata), map.text(mean_width(route)), string_literal(route.name)) +
           node_heading("Follower", "PathFollow2D", name) + "loop = false\n";
}

Exported write_scene(const ExportJob& job, const Godot& godot) {
    const GameMap map = game_map(job.level, job.settings);
    Exported exported;
    const std::string art = add_art_file(job, map, exported);
    std::string& text = exported.bytes;
    text = fmt::format("[gd_scene load_steps={} format={}]\n", map.routes.size() + (art.empty() ? 1 : 2), godot.format);
    if (!art.empty()) {
        text += fmt::format("\n[ext_resource path={} type=\"{}\" id={}]\n", string_literal(art), godot.texture,
                            godot.id(1));
    }
    for (std::size_t i = 0; i < map.routes.size(); ++i) text += curve_resource(godot, map, i);

    std::set<std::string> names;
    text += node_heading(node_name(job.level.name, names), "Node2D", "");
    names = {"Art", "Pads"};
    if (!art.empty()) {
        text += node_heading("Art", godot.sprite, ".");
        text += fmt::format("position = Vector2({})\ntexture = ExtResource({})\ncentered = false\n",
                            map.text(map.corner, ", "), godot.id(1));
    }
    for (std::size_t i = 0; i < map.routes.size(); ++i) {
        text += route_nodes(godot, map, i, node_name(map.routes[i].name, names));
    }
    if (!map.pads.empty()) text += node_heading("Pads", "Node2D", ".");
    for (std::size_t i = 0; i < map.pads.size(); ++i) {
        text += node_heading(fmt::format("Pad{}", i + 1), godot.marker, "Pads");
        text += fmt::format("position = Vector2({})\n", map.text(map.pads[i], ", "));
    }
    return exported;
}

}  // namespace

Exported write_godot4(const ExportJob& job) {
    return write_scene(job, {3, "Texture2D", "Sprite2D", "Marker2D", "PackedVector2Array"});
}

Exported write_godot3(const ExportJob& job) {
    return write_scene(job, {2, "Texture", "Sprite", "Position2D", "PoolVector2Array"});
}

}  // namespace trackwright
