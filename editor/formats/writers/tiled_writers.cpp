// The map is built once, in the shape of Tiled's JSON. TMX is that tree as XML.
#include "editor/formats/export/exported_art.h"
#include "editor/formats/writers/writers.h"
#include "editor/formats/xml.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"
#include "runtime/level/cells.h"

namespace trackwright {
namespace {

class TiledMap {
public:
    TiledMap(const ExportJob& job, Exported& exported) : map_(game_map(job.level, job.settings)) {
        if (const std::string art = add_art_file(job, map_, exported); !art.empty()) {
            add_layer("imagelayer", "Art",
                      {{"image", art}, {"offsetx", tidy(map_.corner.x)}, {"offsety", tidy(map_.corner.y)}});
        }
        const Cells cells = derive_cells(job.level);
        const Vec2 step = map_.from_picture.of_offset({cells.layout.cell_px, cells.layout.cell_px});
        cell_size_ = {step.x, std::abs(step.y)};
        add_objects("Routes", route_objects());
        if (job.level.ground.placement != Placement::pads) add_objects("Buildable", buildable_objects(cells));
        Json pads = Json::array();
        for (const Vec2 pad : map_.pads) pads.push_back(object("pad", pad, {{"point", true}}));
        if (!pads.empty()) add_objects("Pads", pads);
    }

    Json json() const {
        const auto whole = [](double size) { return std::max(std::lround(size), 1L); };
        const auto tiles = [&](double size, double cell) { return whole(std::ceil(size / whole(cell) - 1e-6)); };
        return {{"type", "map"},
                {"version", "1.8"},
                {"orientation", "orthogonal"},
                {"renderorder", "right-down"},
                {"width", tiles(map_.size.x, cell_size_.x)},
                {"height", tiles(map_.size.y, cell_size_.y)},
                {"tilewidth", whole(cell_size_.x)},
                {"tileheight", whole(cell_size_.y)},
                {"infinite", false},
                {"nextlayerid", layers_.size() + 1},
                {"nextobjectid", next_object_},
                {"tilesets", Json::array()},
                {"layers", layers_}};
    }

private:
    /// Tiled loads a JSON layer as invisible unless it states its opacity and visibility.
    void add_layer(const char* type, const char* name, const Json& rest) {
        Json layer{{"type", type}, {"id", layers_.size() + 1}, {"name", name}, {"x", 0}, {"y", 0},
                   {"opacity", 1}, {"visible", true}};
        layer.update(rest);
        layers_.push_back(std::move(layer));
    }

    void add_objects(const char* name, const Json& objects) {
        add_layer("objectgroup", name, {{"draworder", "topdown"}, {"objects", objects}});
    }

    Json object(const char* type, Vec2 at, const Json& rest) {
        Json json{{"id", next_object_++},    {"name", ""}, {"type", type}, {"x", map_.rounded(at.x)},
                  {"y", map_.rounded(at.y)}, {"width", 0}, {"height", 0},  {"rotation", 0},
                  {"visible", true}};
        json.update(rest);
        return json;
    }

    Json route_objects() {
        Json objects = Json::array();
        for (const GameRoute& route : map_.routes) {
            // At the origin, so that the points are right whether or not a game adds the object's position.
            Json points = Json::array();
            for (const Node& point : route.points) {
                points.push_back({{"x", map_.rounded(point.at.x)}, {"y", map_.rounded(point.at.y)}});
            }
            const Json width{{"name", "road_width"}, {"type", "float"}, {"value", map_.rounded(mean_width(route))}};
            objects.push_back(object(
                "route", {}, {{"name", route.name}, {"properties", Json::array({width})}, {"polyline", points}}));
        }
        return objects;
    }

    /// A rectangle for each run of cells along a row.
    Json buildable_objects(const Cells& cells) {
        Json objects = Json::array();
        for (int row = 0; row < cells.layout.rows; ++row) {
            for (int first = 0, end = 0; first < cells.layout.columns; first = ++end) {
                while (end < cells.layout.columns && cells.at({end, row}) == Footing::buildable) ++end;
                if (end == first) continue;
                const Vec2 corner = map_.from_picture.of_point(cells.layout.centre({first, row})) - cell_size_ / 2;
                objects.push_back(object(
                    "buildable", corner,
                    {{"width", map_.rounded(cell_size_.x * (end - first))}, {"height", map_.rounded(cell_size_.y)}}));
            }
        }
        return objects;
    }

    GameMap map_;
    Vec2 cell_size_;
    Json layers_ = Json::array();
    int next_object_ = 1;
};

std::string attribute_text(const Json& value) {
    if (value.is_string()) return value;
    return value.is_boolean() ? (value == true ? "1" : "0") : number_text(value, 9);
}

std::string points_text(const Json& points) {
    std::string text;
    for (const Json& point : points) {
        text += (text.empty() ? "" : " ") + attribute_text(point["x"]) + "," + attribute_text(point["y"]);
    }
    return text;
}

void add_element(pugi::xml_node parent, const std::string& tag, const Json& record) {
    pugi::xml_node element = parent.append_child(tag.c_str());
    for (const auto& [key, value] : record.items()) {
        if (key == "layers") {
            for (const Json& layer : value) add_element(element, layer["type"], layer);
        } else if (key == "objects") {
            for (const Json& object : value) add_element(element, "object", object);
        } else if (key == "properties") {
            add_element(element.append_child("properties"), "property", value.front());
        } else if (key == "polyline") {
            set_attributes(element.append_child("polyline"), {{"points", points_text(value)}});
        } else if (key == "image") {
            set_attributes(element.append_child("image"), {{"source", value}});
        } else if (key == "point") {
            element.append_child("point");
        } else if (value.is_primitive() && (key != "type" || value != tag)) {
            set_attributes(element, {{key.c_str(), attribute_text(value)}});
        }
    }
}

}  // namespace

Exported write_tmj(const ExportJob& job) {
    Exported exported;
    exported.bytes = pretty_text(TiledMap(job, exported).json());
    return exported;
}

Exported write_tmx(const ExportJob& job) {
    Exported exported;
    pugi::xml_document document;
    add_element(document, "map", TiledMap(job, exported).json());
    exported.bytes = xml_text(document);
    return exported;
}

}  // namespace trackwright
