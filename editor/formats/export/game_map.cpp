#include "editor/formats/export/game_map.h"

#include "editor/formats/coordinates.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/new_level.h"
#include "runtime/sim/game.h"
#include "runtime/sim/ways/search.h"

namespace trackwright {
namespace {

void check_point_count(double count) {
    if (count <= max_export_points) return;
    throw InputError("the export would pass the limit of " + counted(max_export_points, "point") +
                     "; raise the spacing or the tolerance");
}

std::vector<Node> fewest_points(const FlatCurve& flat, double tolerance) {
    std::vector<Node> points;
    std::size_t source = 0;
    for (const Vec2 point : simplified(flat.points, tolerance)) {
        while (flat.points[source] != point) ++source;
        points.push_back({.at = point, .width_px = flat.widths_px[source]});
    }
    return points;
}

std::vector<Node> even_points(const FlatCurve& flat, double spacing) {
    const double total = polyline_length(flat.points);
    check_point_count(total / spacing);
    const std::vector<Vec2> even = resampled(flat.points, spacing);
    std::vector<Node> points;
    std::size_t piece = 0;
    double walked = 0;
    for (const Vec2 point : even) {
        const double along = total * static_cast<double>(points.size()) / static_cast<double>(even.size() - 1);
        for (; piece + 2 < flat.points.size(); ++piece) {
            const double span = distance(flat.points[piece], flat.points[piece + 1]);
            if (walked + span >= along) break;
            walked += span;
        }
        const double share = nearest_share(point, flat.points[piece], flat.points[piece + 1]);
        points.push_back({.at = point, .width_px = mix(flat.widths_px[piece], flat.widths_px[piece + 1], share)});
    }
    return points;
}

GameRoute game_route(const Route& route, const ExportSettings& settings, const GameMap& map) {
    const Affine& from_picture = map.from_picture;
    const std::vector<Node> nodes = settings.coordinates.reversed ? reversed(route.nodes) : route.nodes;
    // Tolerance and spacing are in pixels: the game's if it has them, otherwise the picture's.

    const double flat_tolerance = std::min(settings.tolerance_px / 4, 0.05);
    const FlatCurve flat = flatten(map.in_pixels ? transformed(nodes, from_picture) : nodes, flat_tolerance);
    check_point_count(static_cast<double>(flat.points.size()) / 10);
    const bool even = settings.spacing_px > 0;
    std::vector<Node> points =
        even ? even_points(flat, settings.spacing_px) : fewest_points(flat, settings.tolerance_px - flat_tolerance);
    if (!map.in_pixels) points = transformed(std::move(points), from_picture);
    return {route.name, even ? points : transformed(nodes, from_picture), points};
}

/// The cells where enemies turn, on a tile map that has no towers on it.
std::vector<Route> tile_routes(const Level& level) {
    std::vector<Route> routes;
    const std::shared_ptr<const Game> game = compile_game(level);
    for (const Source& source : game->sources) {
        std::vector<Vec2> centres;
        for (const std::uint32_t cell : find_way(game->layout, game->walkable, source.cell, source.exit_cells)) {
            centres.push_back(centre_of(game->cells.layout, cell));
        }
        routes.push_back({unused_route_name(routes),
                          nodes_through(simplified(centres, 0.01), level.ground.grid.cell_px, NodeKind::corner)});
    }
    return routes;
}

std::vector<Route> chosen_routes(const Level& level, const std::string& name) {
    std::vector<Route> routes = level.ground.tiles.empty() ? level.routes : tile_routes(level);
    std::erase_if(routes, [](const Route& route) { return route.nodes.size() < 2; });
    if (routes.empty()) throw InputError("the level has no route to export");
    return name.empty() ? routes : routes_named(routes, name);
}

int enough_decimals(const Affine& from_picture) {
    const double pixel = std::min({std::abs(from_picture.x.x), std::abs(from_picture.y.y), 1.0});
    return std::min(static_cast<int>(std::round(2 - std::log10(pixel))), 9);
}

}  // namespace

std::vector<Route> routes_named(std::vector<Route> routes, const std::string& name) {
    if (!index_named(routes, name)) {
        std::vector<std::string_view> names(routes.size());
        std::ranges::transform(routes, names.begin(), &Route::name);
        throw InputError("there is no route " + in_quotes(name) + suggestion(name, names));
    }
    std::erase_if(routes, [&](const Route& route) { return route.name != name; });
    return routes;
}

double GameMap::rounded(double number) const {
    const double scale = std::pow(10, decimals);
    return std::round(number * scale) / scale + 0.0;
}

std::string GameMap::text(double number) const { return number_text(rounded(number), decimals); }

std::string GameMap::text(Vec2 point, const char* between) const { return text(point.x) + between + text(point.y); }

GameMap game_map(const Level& level, const ExportSettings& settings) {
    GameMap map{.from_picture = to_game(settings.coordinates, level)};
    const Vec2 span = map.from_picture.of_offset(level.art.size());
    map.size = {span.x, std::abs(span.y)};
    map.corner = map.from_picture.origin + Vec2{0, std::min(span.y, 0.0)};
    map.in_pixels = settings.coordinates.units == GameUnits::pixels &&
                    (map.size.x >= least_game_px || map.size.x >= level.art.width);
    map.decimals = settings.decimals.value_or(enough_decimals(map.from_picture));
    double point_count = 0;
    for (const Route& route : chosen_routes(level, settings.route)) {
        map.routes.push_back(game_route(route, settings, map));
        check_point_count(point_count += static_cast<double>(map.routes.back().points.size()));
    }
    for (const Vec2 pad : level.ground.pads) map.pads.push_back(map.from_picture.of_point(pad));
    return map;
}

double mean_width(const GameRoute& route) {
    double sum = 0;
    for (const Node& node : route.curve) sum += node.width_px;
    return sum / static_cast<double>(route.curve.size());
}

bool is_straight(const Node& from, const Node& to) { return from.out == Vec2{} && to.in == Vec2{}; }

}  // namespace trackwright
