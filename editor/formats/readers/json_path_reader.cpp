#include "editor/formats/readers/json_access.h"
#include "editor/formats/readers/readers.h"
#include "editor/formats/writers/writers.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

std::vector<Node> phaser_nodes(const Json& path) {
    std::vector<Node> nodes;
    for (const Json& curve : path.at("curves")) {
        const std::string type = curve.at("type");
        const auto point = [&](std::size_t index) {
            return Vec2{curve.at("points").at(2 * index).get<double>(),
                        curve.at("points").at(2 * index + 1).get<double>()};
        };
        const bool is_quadratic = type.starts_with("QuadraticBezier");
        if (type != "LineCurve" && type != "CubicBezierCurve" && !is_quadratic) {
            throw InputError("only line and Bézier curves are read, not " + in_quotes(type) +
                             "; paste path.getPoints() instead");
        }
        if (nodes.empty() || nodes.back().at != point(0)) nodes.push_back({.at = point(0)});
        if (type == "LineCurve") nodes.push_back({.at = point(1)});
        if (type == "CubicBezierCurve") add_cubic(nodes, point(1), point(2), point(3));
        if (is_quadratic) add_quadratic(nodes, point(1), point(2));
    }
    return nodes;
}

Drawing read_own_export(Json file) {
    take_header(file, json_export_format, json_export_version);
    Drawing drawing{.page = Vec2{file.at("width").get<double>(), file.at("height").get<double>()}};
    for (const Json& route : file.at("routes")) {
        std::vector<Node> nodes;
        for (const Json& point : route.at("points"))
            nodes.push_back({.at = json_point(point), .width_px = point.at("width")});
        drawing.add(route.at("name"), std::move(nodes));
    }
    return drawing;
}

}  // namespace

Drawing read_json_paths(std::string_view text) {
    Json file = parse_json(text);
    return expecting_json("file of paths", [&] {
        if (file.value("format", "") == "trackwright-level")
            throw InputError("this is already a level; open it instead");
        if (file.contains("format")) return read_own_export(std::move(file));
        Drawing drawing;
        for (const Json& path : file.value("routes", Json::array({file})))
            drawing.add(path.value("name", ""), phaser_nodes(path));
        return drawing;
    });
}

}  // namespace trackwright
