// TMX is first given the shape of Tiled's JSON, so that both are read by the same code.
#include <map>

#include "editor/formats/plain_text.h"
#include "editor/formats/readers/json_access.h"
#include "editor/formats/readers/readers.h"
#include "editor/formats/readers/svg_syntax.h"
#include "editor/formats/xml.h"
#include "runtime/base/files.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_templates = 200;
constexpr std::size_t max_template_bytes = megabyte;

Json attributes_json(pugi::xml_node element) {
    Json json = Json::object();
    for (const char* key : {"name", "template", "orientation"}) {
        if (const pugi::xml_attribute text = element.attribute(key)) json[key] = text.value();
    }
    for (const char* key : {"x", "y", "rotation", "offsetx", "offsety", "width", "height", "tilewidth", "tileheight"}) {
        const pugi::xml_attribute text = element.attribute(key);
        const std::optional<double> number = number_in(text.value());
        if (text && !number)
            throw InputError(std::string(element.name()) + " " + key, in_quotes(text.value()) + " is not a number");
        if (text) json[key] = *number;
    }
    return json;
}

/// `points` counts those of the whole file, each object and layer being one.
Json element_json(pugi::xml_node element, std::size_t& points) {
    check_node_count(++points);
    Json json = attributes_json(element);
    for (const pugi::xml_node child : element.children()) {
        const std::string tag = child.name();
        if (tag == "group" || tag == "objectgroup" || tag == "imagelayer")
            json["layers"].push_back(element_json(child, points));
        if (tag == "object") json["objects"].push_back(element_json(child, points));
        if (tag == "image") json["image"] = child.attribute("source").value();
        if (tag == "point") json["point"] = true;
        if (tag == "polyline" || tag == "polygon") {
            for (const Vec2 point : naming(tag, [&] { return point_list(child.attribute("points").value()); })) {
                check_node_count(++points);
                json[tag].push_back({{"x", point.x}, {"y", point.y}});
            }
        }
        if (const pugi::xml_node width = child.find_child_by_attribute("property", "name", "road_width")) {
            json["properties"] =
                Json::array({{{"name", "road_width"}, {"value", width.attribute("value").as_double()}}});
        }
    }
    return json;
}

Json element_json(pugi::xml_node element) {
    std::size_t points = 0;
    return element_json(element, points);
}

Json load_template(const std::string& path) {
    const std::string bytes = read_file(path, max_template_bytes);
    return naming(path, [&] {
        const std::string text = plain_text(bytes);
        if (!trimmed(text).starts_with('<')) return parse_json(text).at("object");
        return element_json(parse_xml(text).child("template").child("object"));
    });
}

const Json& list_under(const Json& json, const char* key) {
    static const Json none = Json::array();
    return json.contains(key) && json[key].is_array() ? json[key] : none;
}

/// An isometric map keeps its objects in a square space, with a tile's height along both axes.
Affine projection_of(const Json& map) {
    const std::string orientation = map.value("orientation", "orthogonal");
    if (orientation == "oblique") throw InputError("oblique maps are not read");
    if (orientation != "isometric") return {};
    const Vec2 tile{map.at("tilewidth").get<double>(), map.at("tileheight").get<double>()};
    return {{tile.x / tile.y / 2, 0.5}, {-tile.x / tile.y / 2, 0.5}, {map.value("height", 0.0) * tile.x / 2, 0}};
}

class TiledReader {
public:
    TiledReader(const Json& map, const fs::path& folder) : folder_(folder), projection_(projection_of(map)) {
        const Vec2 page{map.value("width", 0.0) * map.value("tilewidth", 0.0),
                        map.value("height", 0.0) * map.value("tileheight", 0.0)};
        if (page.x > 0 && page.y > 0 && map.value("orientation", "") == "orthogonal") lines_.page = page;
        read_layer(map, {});
    }

    /// Polygons usually mark ground and points mark pads, so each counts only when there is nothing likelier.
    Drawing finish() {
        if (lines_.routes.empty()) lines_.routes = std::move(markers_.routes.empty() ? polygons_ : markers_).routes;
        return std::move(lines_);
    }

private:
    /// An object, over the template that fills in what it leaves out.
    struct Object {
        const Json& own;
        const Json& base;
        const Json& source_of(const char* key) const { return own.contains(key) ? own : base; }
        bool has_shape() const { return own.contains("polyline") || own.contains("polygon") || own.contains("point"); }
    };

    const Json& template_of(const Json& object) {
        static const Json none = Json::object();
        if (!object.contains("template")) return none;
        const auto [entry, is_new] = templates_.try_emplace(object["template"]);
        if (templates_.size() > max_templates)
            throw InputError("more than the limit of " + counted(max_templates, "template"));
        if (is_new)
            entry->second = naming("template", [&] { return load_template(absolute_name(entry->first, folder_)); });
        return entry->second;
    }

    void read_layer(const Json& layer, Vec2 offset) {
        offset += {layer.value("offsetx", 0.0), layer.value("offsety", 0.0)};
        if (const std::string image = layer.value("image", "");
            !image.empty() && lines_.backdrops.size() < max_backdrops) {
            lines_.backdrops.push_back({absolute_name(image, folder_), translation(offset)});
        }
        std::vector<Vec2> markers;
        for (const Json& json : list_under(layer, "objects")) {
            const Object object{json, template_of(json)};
            const Vec2 at = offset + projection_.of_point({json.value("x", 0.0), json.value("y", 0.0)});
            const Json& shape = object.has_shape() ? object.own : object.base;
            if (shape.value("point", false)) markers.push_back(at);
            add_shape(lines_, object, list_under(shape, "polyline"), at);
            add_shape(polygons_, object, list_under(shape, "polygon"), at);
        }
        markers_.add_line(layer.value("name", ""), markers);
        for (const Json& child : list_under(layer, "layers")) read_layer(child, offset);
    }

    void add_shape(Drawing& drawing, const Object& object, const Json& points, Vec2 at) const {
        if (points.empty()) return;
        double width = 0;
        for (const Json& property : list_under(object.source_of("properties"), "properties")) {
            if (property.value("name", "") == "road_width") width = property.at("value");
        }
        const Affine turn = rotation(object.source_of("rotation").value("rotation", 0.0) * radians_per_degree);
        std::vector<Node> nodes;
        for (const Json& point : points) {
            nodes.push_back({.at = at + turn.of_offset(projection_.of_offset(json_point(point))), .width_px = width});
        }
        if (&drawing == &polygons_) nodes.push_back(nodes.front());
        drawing.add(object.source_of("name").value("name", ""), std::move(nodes));
    }

    const fs::path& folder_;
    Affine projection_;
    std::map<std::string, Json> templates_;
    Drawing lines_;
    Drawing markers_;
    Drawing polygons_;
};

Drawing read_map(const Json& map, const fs::path& folder) {
    return expecting_json("Tiled map", [&] { return TiledReader(map, folder).finish(); });
}

}  // namespace

Drawing read_tmx(pugi::xml_node map, const fs::path& folder) { return read_map(element_json(map), folder); }

Drawing read_tmj(std::string_view text, const fs::path& folder) { return read_map(parse_json(text), folder); }

}  // namespace trackwright
