#include "runtime/sim/placement.h"

#include "runtime/sim/phases.h"
#include "runtime/sim/ways/search.h"
#include "runtime/sim/ways/ways.h"

namespace trackwright {
namespace {

constexpr double same_spot = 0.5;
constexpr double max_sampled_spots = 4'000;

/// How a type of tower finds its spot.
enum class Footprint { cell, pad, free, road_cell, road };

Footprint footprint_of(const Game& game, std::size_t type) {
    if (game.rules().towers[type].on_road) return game.finds_ways() ? Footprint::road_cell : Footprint::road;
    if (game.placement == Placement::grid) return Footprint::cell;
    return game.placement == Placement::pads ? Footprint::pad : Footprint::free;
}

/// Keeps the nearest of the points offered that lie within reach.
struct NearestPoint {
    Vec2 to;
    double reach = 0;
    std::optional<Vec2> found;

    void offer(Vec2 point) {
        if (!(distance(point, to) < reach)) return;
        reach = distance(point, to);
        found = point;
    }
};

std::optional<Vec2> snap(const Game& game, std::size_t type, Vec2 point) {
    const Footprint footprint = footprint_of(game, type);
    NearestPoint nearest{point, std::max(game.layout.cell_px / 2, game.rules().towers[type].radius)};
    if (footprint == Footprint::free) return point;
    if (footprint == Footprint::pad) {
        for (const Vec2 pad : game.pads) nearest.offer(pad);
    } else if (footprint == Footprint::road) {
        for (const Source& source : game.sources)
            nearest.offer(source.walk.point_at(source.walk.distance_nearest(point)));
    } else if (const std::optional<Cell> cell = game.layout.cell_at(point)) {
        return game.layout.centre(*cell);
    }
    return nearest.found;
}

Refusal footing_refusal(Footing footing) {
    if (footing == Footing::buildable) return Refusal::none;
    return footing == Footing::route ? Refusal::near_route : Refusal::blocked_ground;
}

Refusal free_ground_refusal(const Game& game, Vec2 spot, double radius) {
    if (!game.on_map(spot - Vec2{radius, radius}) || !game.on_map(spot + Vec2{radius, radius}))
        return Refusal::near_edge;
    const double scale = game.level.pixels_per_unit;
    Footing footing = game.footing.at(spot * scale, radius * scale);
    // Tiles are judged at a point, so try the tower's rim too.
    for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        if (footing == Footing::buildable && game.finds_ways())
            footing = game.footing.at((spot + side * radius) * scale, 0);
    }
    return footing_refusal(footing);
}

Refusal ground_refusal(const Game& game, std::size_t type, std::optional<Vec2> spot) {
    if (spot && !game.on_map(*spot)) return Refusal::near_edge;
    switch (footprint_of(game, type)) {
        case Footprint::pad: return spot ? Refusal::none : Refusal::no_pad;
        case Footprint::road: return spot ? Refusal::none : Refusal::off_road;
        case Footprint::free: return free_ground_refusal(game, *spot, game.rules().towers[type].radius);
        case Footprint::road_cell:
            return spot && game.walkable[nearest_cell(game.layout, *spot)] != 0 ? Refusal::none : Refusal::off_road;
        case Footprint::cell: break;
    }
    return spot ? footing_refusal(game.cells.footing[nearest_cell(game.layout, *spot)]) : Refusal::near_edge;
}

bool crowds_a_tower(const World& world, std::size_t type, Vec2 spot, TowerId moving) {
    const Game& game = *world.game;
    const Footprint footprint = footprint_of(game, type);
    const bool needs_room = footprint == Footprint::free || footprint == Footprint::road;
    const double radius = game.rules().towers[type].radius;
    const SpatialGrid& grid = world.scratch.tower_grid;
    bool crowded = false;
    grid.for_each(grid.window(spot, radius + game.widest_tower), [&](std::uint32_t index) {
        const Tower& other = world.towers[index];
        const bool alike = needs_room && footprint_of(game, other.type) == footprint;
        const double room = alike ? radius + game.rules().towers[other.type].radius : same_spot;
        crowded |= other.id != moving && distance(spot, other.spot) < room;
    });
    return crowded;
}

std::vector<Vec2> spots_to_try(const Game& game, std::size_t type) {
    const Footprint footprint = footprint_of(game, type);
    if (footprint == Footprint::pad) return game.pads;
    const double width = 2 * game.rules().towers[type].radius + same_spot;
    std::vector<Vec2> spots;
    if (footprint == Footprint::road) {
        for (const Source& source : game.sources) {
            const double share = max_sampled_spots / static_cast<double>(game.sources.size());
            const double spacing = std::max(width, source.walk.length / share);
            for (int i = 1; i * spacing < source.walk.length; ++i) spots.push_back(source.walk.point_at(i * spacing));
        }
        return spots;
    }
    CellLayout layout = game.layout;
    if (footprint == Footprint::free) {
        const double spacing = std::max(width, std::max(game.size.x, game.size.y) / std::sqrt(max_sampled_spots));
        layout = {{}, spacing, static_cast<int>(game.size.x / spacing), static_cast<int>(game.size.y / spacing)};
    }
    for (std::uint32_t cell = 0; cell < layout.count(); ++cell) spots.push_back(centre_of(layout, cell));
    return spots;
}

}  // namespace

Vec2 snapped_spot(const Game& game, std::size_t type, Vec2 point) { return snap(game, type, point).value_or(point); }

Refusal placement_refusal(const World& world, std::size_t type, Vec2 point, TowerId moving) {
    const Game& game = *world.game;
    const std::optional<Vec2> spot = snap(game, type, point);
    if (const Refusal refusal = ground_refusal(game, type, spot); refusal != Refusal::none) return refusal;
    if (crowds_a_tower(world, type, *spot, moving)) return Refusal::near_tower;
    const bool blocks = game.level.ground.maze && !game.rules().towers[type].on_road;
    return blocks ? blocking_refusal(world, *spot, moving) : Refusal::none;
}

std::vector<Vec2> candidate_spots(const Game& game, std::size_t type) {
    std::vector<Vec2> spots = spots_to_try(game, type);
    std::erase_if(spots, [&](Vec2 spot) { return ground_refusal(game, type, spot) != Refusal::none; });
    return spots;
}

const Tower* tower_at(const World& world, Vec2 point) {
    const Game& game = *world.game;
    if (!game.on_map(point)) return nullptr;
    const SpatialGrid& grid = world.scratch.tower_grid;
    const double half_cell = game.layout.cell_px / 2;
    const Tower* nearest = nullptr;
    const auto rank = [&](const Tower& tower) { return std::pair(length_squared(tower.spot - point), tower.id); };
    grid.for_each(grid.window(point, std::max(half_cell, game.widest_tower)), [&](std::uint32_t index) {
        const Tower& tower = world.towers[index];
        const Footprint footprint = footprint_of(game, tower.type);
        const Vec2 offset = point - tower.spot;
        const bool under = footprint == Footprint::cell || footprint == Footprint::road_cell
                               ? std::abs(offset.x) <= half_cell && std::abs(offset.y) <= half_cell
                               : length(offset) <= game.rules().towers[tower.type].radius;
        if (under && (nearest == nullptr || rank(tower) < rank(*nearest))) nearest = &tower;
    });
    return nearest;
}

void index_towers(World& world) {
    world.scratch.tower_grid.fill(world.towers.size(),
                                  [&](std::uint32_t index) { return SpatialGrid::Disc{world.towers[index].spot}; });
    world.scratch.watches.assign(world.towers.size(), {});
    for (Tower& tower : world.towers) {
        tower.window = world.scratch.enemy_grid.window(tower.spot, tower.stats.range);
    }
}

}  // namespace trackwright
