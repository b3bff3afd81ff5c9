#include "editor/formats/export/game_map.h"
#include "editor/formats/writers/writers.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/level_limits.h"
#include "runtime/rules/wave_plan.h"

namespace trackwright {
namespace {

Json point_json(const GameMap& map, Vec2 point) { return {{"x", map.rounded(point.x)}, {"y", map.rounded(point.y)}}; }

Json route_json(const GameMap& map, const GameRoute& route) {
    Json points = Json::array();
    double total = 0;
    for (std::size_t i = 0; i < route.points.size(); ++i) {
        points.push_back(point_json(map, route.points[i].at));
        points.back()["width"] = map.rounded(route.points[i].width_px);
        if (i > 0) total += distance(route.points[i - 1].at, route.points[i].at);
    }
    Json knots = Json::array();
    for (const Node& node : route.curve) {
        knots.push_back({{"position", point_json(map, node.at)},
                         {"tangent_in", point_json(map, node.in)},
                         {"tangent_out", point_json(map, node.out)}});
    }
    return {{"name", route.name}, {"length", map.rounded(total)}, {"points", points}, {"knots", knots}};
}

Json cells_json(const GameMap& map, const Level& level) {
    const Cells cells = derive_cells(level);
    Json buildable = Json::array();
    for (const Footing footing : cells.footing) buildable.push_back(footing == Footing::buildable ? 1 : 0);
    // Not rounded, as an error in the step would grow across the map.
    const Vec2 step = map.from_picture.of_offset({cells.layout.cell_px, cells.layout.cell_px});
    return {{"columns", cells.layout.columns},
            {"rows", cells.layout.rows},
            {"first_centre", point_json(map, map.from_picture.of_point(cells.layout.centre({})))},
            {"step", {{"x", step.x}, {"y", step.y}}},
            {"buildable", buildable}};
}

/// Every key is written: JsonUtility would give a missing one the value 0, not our default.
Json wave_json(const Level& level, int number) {
    const Strength strength = strength_at(level.rules.growth, number);
    Json groups = Json::array();
    for (SpawnGroup group : wave_at(level, number).groups) {
        groups.push_back(Json::object());
        for (const Field& field : record_of(group).fields) groups.back()[std::string(field.key)] = json_of(field.value);
    }
    return {{"hp_factor", strength.hp},
            {"shield_factor", strength.shield},
            {"speed_factor", strength.speed},
            {"groups", groups}};
}

Json phaser_curve(const GameMap& map, const Node& from, const Node& to) {
    const Cubic cubic = cubic_between(from, to);
    const bool straight = is_straight(from, to);
    Json numbers = Json::array();
    for (const Vec2 point : straight ? std::vector{cubic.start, cubic.end}
                                     : std::vector{cubic.start, cubic.leaving, cubic.arriving, cubic.end}) {
        numbers.insert(numbers.end(), {map.rounded(point.x), map.rounded(point.y)});
    }
    return {{"type", straight ? "LineCurve" : "CubicBezierCurve"}, {"points", numbers}};
}

Json phaser_path(const GameMap& map, const GameRoute& route) {
    Json path{{"type", "Path"}, {"name", route.name}};
    path.update(point_json(map, route.curve.front().at));
    path["autoClose"] = false;
    for (std::size_t i = 1; i < route.curve.size(); ++i) {
        path["curves"].push_back(phaser_curve(map, route.curve[i - 1], route.curve[i]));
    }
    return path;
}

}  // namespace

Exported write_json(const ExportJob& job) {
    const Level& level = job.level;
    const GameMap map = game_map(level, job.settings);
    Json file{{"name", level.name},
              {"width", map.rounded(map.size.x)},
              {"height", map.rounded(map.size.y)},
              {"routes", Json::array()},
              {"placement", names_of(Placement{})[static_cast<std::size_t>(level.ground.placement)]},
              {"cells", cells_json(map, level)},
              {"pads", Json::array()},
              {"tiles", level.ground.tiles},
              {"waves", Json::array()}};
    for (const GameRoute& route : map.routes) file["routes"].push_back(route_json(map, route));
    for (const Vec2 pad : map.pads) file["pads"].push_back(point_json(map, pad));
    const int waves = std::max(wave_count(level), static_cast<int>(level.waves.size()));
    std::size_t groups = 0;
    for (int number = 1; number <= waves; ++number) {
        file["waves"].push_back(wave_json(level, number));
        groups += file["waves"].back()["groups"].size();
        if (groups > max_level_groups) {
            throw InputError("the waves grow past the limit of " + counted(max_level_groups, "spawn group"));
        }
    }
    return {pretty_text(with_header(file, json_export_format, json_export_version))};
}

Exported write_phaser(const ExportJob& job) {
    const GameMap map = game_map(job.level, job.settings);
    // The file itself is the first route, so that it goes straight into `new Phaser.Curves.Path`.
    Json file = phaser_path(map, map.routes.front());
    if (map.routes.size() > 1) {
        for (const GameRoute& route : map.routes) file["routes"].push_back(phaser_path(map, route));
    }
    return {pretty_text(file)};
}

}  // namespace trackwright
