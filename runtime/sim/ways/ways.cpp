#include "runtime/sim/ways/ways.h"

#include <map>

#include "runtime/sim/ways/terrain.h"

namespace trackwright {
namespace {

constexpr int toll_per_tower = 4;

bool walks(const Enemy& enemy) { return (enemy.traits & trait::walking) != 0; }

/// Traps are hidden, so nobody avoids them.
bool is_feared(const World& world, const Tower& tower) {
    return tower.stats.delivery != Delivery::none && (tower.stats.payload.ignores & trait::walking) == 0 &&
           !world.rules().towers[tower.type].on_road;
}

Tolls with_fear(World& world, Tolls tolls) {
    const CellLayout& layout = world.game->layout;
    for (const Tower& tower : world.towers) {
        if (!is_feared(world, tower)) continue;
        const double range = tower.stats.range;
        const Cell low = layout.cell(nearest_cell(layout, tower.spot - Vec2{range, range}));
        const Cell high = layout.cell(nearest_cell(layout, tower.spot + Vec2{range, range}));
        for (Cell cell = low; cell.row <= high.row; ++cell.row) {
            for (cell.column = low.column; cell.column <= high.column; ++cell.column, ++world.effort) {
                std::uint8_t& toll = tolls[layout.index(cell)];
                if (toll == 0 || length_squared(layout.centre(cell) - tower.spot) > range * range) continue;
                toll = static_cast<std::uint8_t>(std::min(toll + toll_per_tower, UINT8_MAX));
            }
        }
    }
    return tolls;
}

/// Among drawn routes, the wary take the least covered of those that start together.
void choose_wary_routes(World& world) {
    const std::vector<Source>& sources = world.game->sources;
    if (sources.size() < 2) return;
    std::vector<double> costs;
    for (const Source& source : sources) {
        double covered = 0;
        for (const Tower& tower : world.towers) {
            if (is_feared(world, tower)) covered += length_within(source.walk, tower.spot, tower.stats.range);
        }
        world.effort += static_cast<std::int64_t>(world.towers.size() * source.walk.legs.size());
        costs.push_back(covered);
    }
    for (std::size_t own = 0; own < sources.size(); ++own) {
        std::size_t best = own;
        for (std::size_t other = 0; other < sources.size(); ++other) {
            const double apart = distance(sources[own].walk.points.front(), sources[other].walk.points.front());
            if (apart <= world.game->layout.cell_px && costs[other] < costs[best]) best = other;
        }
        world.source_ways[own].wary = world.source_ways[best].direct;
    }
}

/// The ways of the enemies from one source that pay one set of tolls. The rest of a best way is a best way too, so an
/// enemy joins any found so far that passes its cell, and most need no search of their own.
class SharedWays {
public:
    SharedWays(World& world, const Tolls& tolls, std::uint32_t source)
        : world_(world), tolls_(tolls), source_(source), main_(world.source_ways[source].direct) {
        main_ = way_through(world.game->sources[source].cell).way;
    }

    std::uint32_t main() const { return main_; }

    void reroute(Enemy& enemy) {
        const Joint joint = way_through(cell_of(world_, enemy));
        const double slack = world_.game->layout.cell_px;
        const Track& track = *world_.ways[joint.way].track;
        switch_way(world_, enemy, joint.way,
                   track.distance_nearest(enemy.at, joint.distance - slack, joint.distance + slack));
    }

private:
    struct Joint {
        std::uint32_t way = 0;
        double distance = 0;
    };

    Joint way_through(std::uint32_t cell) {
        if (!joints_.contains(cell) && (joints_.empty() || has_room_for_way(world_))) add_way_through(cell);
        const auto [joint, is_new] = joints_.try_emplace(cell);
        if (is_new)
            joint->second = {main_, world_.ways[main_].track->distance_nearest(centre_of(world_.game->layout, cell))};
        return joint->second;
    }

    /// It starts at home, for those that walk back.
    void add_way_through(std::uint32_t cell) {
        const CellLayout& layout = world_.game->layout;
        const Source& source = world_.game->sources[source_];
        const Cellway behind = search(world_, tolls_, source.cell, {&cell, 1});
        const Cellway cells = joined(behind, search(world_, tolls_, cell, source.exit_cells));
        const std::optional<std::uint32_t> way = add_way(world_, source_, cells);
        double along = 0;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const Track& track = *world_.ways[*way].track;
            along = track.distance_nearest(centre_of(layout, cells[i]), along, along + 1.5 * layout.cell_px);
            if (i + 1 >= behind.size()) joints_.emplace(cells[i], Joint{*way, along});
        }
    }

    World& world_;
    const Tolls& tolls_;
    std::uint32_t source_;
    std::uint32_t main_;
    std::map<std::uint32_t, Joint> joints_;
};

void find_ways_again(World& world, const Tolls& tolls, bool wary) {
    for (std::uint32_t source = 0; source < world.source_ways.size(); ++source) {
        SharedWays ways(world, tolls, source);
        world.source_ways[source].wary = ways.main();
        if (!wary) world.source_ways[source].direct = ways.main();
        if (!world.game->level.ground.maze) continue;
        world.effort += std::ssize(world.enemies);
        for (Enemy& enemy : world.enemies) {
            if (!walks(enemy) || world.ways[enemy.way].source != source) continue;
            if (world.rules().enemies[enemy.type].avoids_defences == wary) ways.reroute(enemy);
        }
    }
}

void drop_unused_ways(World& world) {
    const auto fixed = static_cast<std::uint32_t>(2 * world.source_ways.size());
    std::vector<Way> kept(world.ways.begin(), world.ways.begin() + fixed);
    std::vector<std::uint32_t> moved_to(world.ways.size());
    const auto keep = [&](std::uint32_t& way) {
        if (way < fixed) return;
        if (moved_to[way] == 0) {
            moved_to[way] = static_cast<std::uint32_t>(kept.size());
            kept.push_back({world.ways[way].track, world.ways[way].source});  // A decoy's way may now be out of date.
        }
        way = moved_to[way];
    };
    for (SourceWays& ways : world.source_ways) {
        keep(ways.direct);
        keep(ways.wary);
    }
    for (Enemy& enemy : world.enemies) keep(enemy.way);
    world.ways = std::move(kept);
}

}  // namespace

void lay_fixed_ways(World& world) {
    for (std::uint32_t index = 0; index < world.game->sources.size(); ++index) {
        const Source& source = world.game->sources[index];
        // The world already keeps the game alive, so these own nothing, and copying them costs no atomic count.
        world.ways.push_back({{std::shared_ptr<const Track>(), &source.walk}, index});
        world.ways.push_back({{std::shared_ptr<const Track>(), &source.flight}, index});
        world.source_ways.push_back({2 * index, 2 * index, 2 * index + 1});
    }
}

void update_ways(World& world) {
    const Game& game = *world.game;
    if (!game.finds_ways()) {
        if (game.has_wary_enemies) choose_wary_routes(world);
        return;
    }
    const Tolls open = open_cells(world);
    if (game.level.ground.maze) find_ways_again(world, open, false);
    if (game.has_wary_enemies) find_ways_again(world, with_fear(world, open), true);
    drop_unused_ways(world);
}

Refusal blocking_refusal(const World& world, Vec2 spot, TowerId moving) {
    const Game& game = *world.game;
    const std::uint32_t cell = nearest_cell(game.layout, spot);
    Tolls tolls = open_cells(world, moving);
    tolls[cell] = 0;
    const std::vector<std::uint32_t> regions = connected_regions(game.layout, tolls);
    for (const Source& source : game.sources) {
        const std::uint32_t home = regions[source.cell];
        const auto reached = [&](std::uint32_t exit) { return regions[exit] == home; };
        if (home == 0 || std::none_of(source.exit_cells.begin(), source.exit_cells.end(), reached)) {
            return Refusal::seals_way;
        }
    }
    for (const Enemy& enemy : world.enemies) {
        if (!walks(enemy)) continue;
        const std::uint32_t here = cell_of(world, enemy);
        if (here == cell || nearest_cell(game.layout, enemy.at) == cell) return Refusal::enemy_in_way;
        if (regions[here] != regions[game.sources[world.ways[enemy.way].source].cell]) return Refusal::seals_way;
    }
    return Refusal::none;
}

}  // namespace trackwright
