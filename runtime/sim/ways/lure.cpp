#include "runtime/sim/phases.h"
#include "runtime/sim/ways/terrain.h"
#include "runtime/sim/ways/ways.h"

namespace trackwright {
namespace {

/// How far along the track it passes within half a cell of `point`, if it does.
std::optional<double> passing(World& world, const Track& track, Vec2 point) {
    world.effort += static_cast<std::int64_t>(track.legs.size());
    const double along = track.distance_nearest(point);
    const bool near = distance(track.point_at(along), point) <= world.game->layout.cell_px / 2;
    return near ? std::optional(along) : std::nullopt;
}

/// A drawn route that runs under the enemy and later passes the decoy.
std::optional<std::uint32_t> route_past(World& world, const Enemy& enemy, const Tower& decoy) {
    for (const SourceWays& ways : world.source_ways) {
        const Track& track = *world.ways[ways.direct].track;
        const std::optional<double> here = passing(world, track, enemy.at);
        const std::optional<double> there = here ? passing(world, track, decoy.spot) : std::nullopt;
        if (there && *there > *here) return ways.direct;
    }
    return std::nullopt;
}

/// From home by way of the enemy and the decoy to an exit. All who are lured from one cell share it.
std::optional<std::uint32_t> way_past(World& world, const Enemy& enemy, const Tower& decoy) {
    constexpr std::uint8_t toll_for_turning_back = 8;
    const std::uint32_t origin = world.ways[enemy.way].source;
    const std::uint32_t here = cell_of(world, enemy);
    for (std::uint32_t i = 0; i < world.ways.size(); ++i) {
        const Way& way = world.ways[i];
        if (way.lure == decoy.id && way.lure_cell == here && way.source == origin) return i;
    }
    if (!has_room_for_way(world)) return std::nullopt;
    const Source& source = world.game->sources[origin];
    const std::uint32_t there = nearest_cell(world.game->layout, decoy.spot);
    Tolls tolls = open_cells(world);
    const Cellway behind = search(world, tolls, source.cell, {&here, 1});
    const Cellway approach = joined(behind, search(world, tolls, here, {&there, 1}));
    for (const std::uint32_t cell : approach) tolls[cell] = toll_for_turning_back;
    const auto found = add_way(world, origin, joined(approach, search(world, tolls, there, source.exit_cells)));
    if (found) {
        world.ways[*found].lure = decoy.id;
        world.ways[*found].lure_cell = here;
    }
    return found;
}

/// A way that doubles back passes the enemy twice, and it is on the first pass.
double first_pass(const Track& track, Vec2 point, double cell) {
    const double nearest = track.distance_nearest(point);
    const double earlier = track.distance_nearest(point, 0, std::max(0.0, nearest - cell / 4));
    const double extra = distance(track.point_at(earlier), point) - distance(track.point_at(nearest), point);
    return extra < cell / 100 ? earlier : nearest;
}

}  // namespace

void lure(World& world, Enemy& enemy, const Tower& decoy, double resistance) {
    // Only ever by a newer decoy than the last, so that two cannot hold an enemy between them.
    if (decoy.id <= enemy.lured_by || (enemy.traits & trait::flying) != 0 || enemy.mind != Mind::clear) return;
    const bool searches = world.game->finds_ways();
    if (resistance >= 1 || passing(world, world.track_of(enemy), decoy.spot)) {
        enemy.lured_by = decoy.id;
        return;
    }
    const std::optional<std::uint32_t> way = searches ? way_past(world, enemy, decoy) : route_past(world, enemy, decoy);
    if (way || searches) enemy.lured_by = decoy.id;  // A drawn route may yet come within reach.
    if (!way || roll(world, resistance)) return;
    switch_way(world, enemy, *way, first_pass(*world.ways[*way].track, enemy.at, world.game->layout.cell_px));
}

}  // namespace trackwright
