#include "runtime/sim/ways/sources.h"

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/sim/ways/search.h"

namespace trackwright {
namespace {

char tile_of(const Game& game, std::size_t index) {
    const std::vector<std::string>& tiles = game.level.ground.tiles;
    const std::size_t row = index / game.layout.columns;
    const std::size_t column = index % game.layout.columns;
    return row < tiles.size() && column < tiles[row].size() ? tiles[row][column] : tile::ground;
}

Cellway cells_marked(const Game& game, char letter) {
    Cellway cells;
    for (std::uint32_t i = 0; i < game.walkable.size(); ++i) {
        if (tile_of(game, i) == letter) cells.push_back(i);
    }
    return cells;
}

std::vector<Source> route_sources(const Game& game) {
    std::vector<Source> sources;
    for (const Route& route : game.level.routes) {
        if (route.nodes.size() < 2) throw InputError("route " + in_quotes(route.name), "it needs at least two nodes");
        std::vector<Vec2> points = flatten(route.nodes, 0.1 * game.level.pixels_per_unit).points;
        for (Vec2& point : points) point = point / game.level.pixels_per_unit;
        Source source{.route = route.name, .walk = track_through(points)};
        if (game.finds_ways()) {
            source.cell = nearest_cell(game.layout, points.front());
            source.exit_cells = {nearest_cell(game.layout, points.back())};
        }
        sources.push_back(std::move(source));
    }
    if (sources.empty()) {
        throw InputError(game.finds_ways() ? "the level has no spawn tile and no route" : "the level has no route");
    }
    return sources;
}

std::vector<Source> tile_sources(const Game& game) {
    const Cellway exits = cells_marked(game, tile::exit);
    const Cellway starts = cells_marked(game, tile::source);
    if (exits.empty() && !starts.empty()) throw InputError("ground.tiles", "there is no exit tile");
    if (std::max(starts.size(), exits.size()) > max_searched_ends) {
        throw InputError("ground.tiles", "more than " + std::to_string(max_searched_ends) + " sources or exits");
    }
    std::vector<Source> sources;
    for (const std::uint32_t cell : starts) sources.push_back({.cell = cell, .exit_cells = exits});
    return sources;
}

Track first_walk(const Game& game, const Source& source) {
    const Cellway way = find_way(game.layout, game.walkable, source.cell, source.exit_cells);
    if (!way.empty()) return smoothed(game.layout, way);
    const Cell cell = game.layout.cell(source.cell);
    throw InputError("ground", "no way leads to an exit from the source in column " + std::to_string(cell.column + 1) +
                                   ", row " + std::to_string(cell.row + 1));
}

}  // namespace

std::vector<std::uint8_t> walkable_cells(const Game& game) {
    const Ground& ground = game.level.ground;
    if (!ground.maze && ground.tiles.empty()) return {};
    if (game.layout.count() == 0 || game.layout.count() > max_searched_cells) {
        throw InputError("ground.grid",
                         "a maze or a tile map needs from 1 to " + std::to_string(max_searched_cells) + " cells");
    }
    std::vector<std::uint8_t> walkable(game.layout.count());
    for (std::size_t i = 0; i < walkable.size(); ++i) {
        const char letter = tile_of(game, i);
        const bool paved = letter != tile::ground && letter != tile::wall;
        walkable[i] = paved || (ground.maze && game.cells.footing[i] != Footing::blocked);
    }
    return walkable;
}

std::vector<Source> find_sources(const Game& game) {
    std::vector<Source> sources = tile_sources(game);
    if (sources.empty()) sources = route_sources(game);
    for (Source& source : sources) {
        if (game.finds_ways()) source.walk = first_walk(game, source);
        source.flight = track_through(std::vector{source.walk.points.front(), source.walk.points.back()});
    }
    return sources;
}

}  // namespace trackwright
