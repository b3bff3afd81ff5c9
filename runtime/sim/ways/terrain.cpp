#include "runtime/sim/ways/terrain.h"

namespace trackwright {

Tolls open_cells(const World& world, TowerId except) {
    const Game& game = *world.game;
    Tolls tolls = game.walkable;
    if (!game.level.ground.maze) return tolls;
    for (const Tower& tower : world.towers) {
        if (tower.id == except || game.rules().towers[tower.type].on_road) continue;
        tolls[nearest_cell(game.layout, tower.spot)] = 0;
    }
    return tolls;
}

std::uint32_t cell_of(const World& world, const Enemy& enemy) {
    return nearest_cell(world.game->layout, world.track_of(enemy).point_on(enemy.leg, enemy.distance));
}

Cellway search(World& world, const Tolls& tolls, std::uint32_t start, std::span<const std::uint32_t> goals) {
    world.effort += static_cast<std::int64_t>(tolls.size() * (8 + goals.size()));
    return find_way(world.game->layout, tolls, start, goals);
}

Cellway joined(Cellway first, const Cellway& second) {
    if (first.empty() || second.empty()) return {};
    first.insert(first.end(), second.begin() + 1, second.end());
    return first;
}

bool has_room_for_way(const World& world) {
    constexpr std::size_t max_legs = 1'000'000;
    constexpr std::size_t max_ways = 1'000;
    std::size_t legs = 0;
    for (const Way& way : world.ways) legs += way.track->legs.size();
    return legs < max_legs && world.ways.size() < max_ways;
}

std::optional<std::uint32_t> add_way(World& world, std::uint32_t source, const Cellway& cells) {
    if (cells.empty()) return std::nullopt;
    world.ways.push_back({std::make_shared<Track>(smoothed(world.game->layout, cells)), source});
    return static_cast<std::uint32_t>(world.ways.size() - 1);
}

void switch_way(const World& world, Enemy& enemy, std::uint32_t way, double distance) {
    const Track& track = *world.ways[way].track;
    enemy.way = way;
    enemy.distance = distance;
    enemy.leg = track.leg_at(distance);
    enemy.to_go = track.length - distance;
    enemy.next_change = 0;
    enemy.offset = enemy.at - track.point_on(enemy.leg, distance);
}

}  // namespace trackwright
