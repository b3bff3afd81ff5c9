#include "runtime/bots/siting.h"

#include "runtime/base/dice.h"
#include "runtime/sim/placement.h"
#include "runtime/sim/tower_stats.h"

namespace trackwright {
namespace {

struct Site {
    Vec2 spot;
    double merit = 0;
};

/// Goes through the type's spots in a random order until `wanted` are open and have merit.
template <class Merit>
std::vector<Site> survey(Shopper& shopper, const World& world, std::size_t type, std::size_t wanted, Merit merit_of) {
    constexpr std::array<std::size_t, 4> large_primes{1'000'003, 1'299'709, 2'750'159, 15'485'863};
    const std::vector<Vec2>& spots = (*shopper.spots)[type];
    const auto start = static_cast<std::size_t>(draw_share(shopper.random) * static_cast<double>(spots.size()));
    const std::size_t stride = large_primes[static_cast<std::size_t>(draw_share(shopper.random) * large_primes.size())];
    const bool sees_all = wanted >= spots.size();  // Then it is enough to ask later whether the best is taken.
    std::vector<Site> sites;
    for (std::size_t i = 0; i < spots.size() && sites.size() < wanted; ++i) {
        const Vec2 spot = spots[(start + i * stride) % spots.size()];
        const double merit = merit_of(spot);
        if (merit > 0 && (sees_all || tower_at(world, spot) == nullptr)) sites.push_back({spot, merit});
    }
    return sites;
}

/// Takes it out of `sites`.
std::optional<Vec2> take_best_legal(std::vector<Site>& sites, const World& world, std::size_t type) {
    while (!sites.empty()) {
        const auto best =
            std::max_element(sites.begin(), sites.end(), [](Site a, Site b) { return a.merit < b.merit; });
        const Vec2 spot = best->spot;
        *best = sites.back();
        sites.pop_back();
        if (placement_refusal(world, type, spot) == Refusal::none) return spot;
    }
    return std::nullopt;
}

double total_cover(const Appraisal& appraisal, Vec2 spot, double range) {
    double total = 0;
    for (const Lane& lane : appraisal.lanes()) total += lane.cover(spot, range);
    return total;
}

bool is_in_the_way(const World& world, const Appraisal& appraisal, Vec2 spot) {
    return total_cover(appraisal, spot, 0.6 * world.game->layout.cell_px) > 0;
}

bool is_solid(const World& world, Vec2 point) {
    const Game& game = *world.game;
    const std::optional<Cell> cell = game.layout.cell_at(point);
    return !cell || game.walkable[game.layout.index(*cell)] == 0 || tower_at(world, point) != nullptr;
}

constexpr std::array<Vec2, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool touches_wall(const World& world, Vec2 spot) {
    const auto solid = [&](Vec2 side) { return is_solid(world, spot + side * world.game->layout.cell_px); };
    return std::any_of(sides.begin(), sides.end(), solid);
}

/// From `start` across the way, on each side by turns, as enemies slip round whichever end is nearer.
std::vector<Vec2> wall_from(const World& world, const Appraisal& appraisal, Vec2 start) {
    constexpr std::size_t most_bricks = 5;
    const double cell = world.game->layout.cell_px;
    const auto way_along = [&](Vec2 side) {
        return total_cover(appraisal, start + side, cell) + total_cover(appraisal, start - side, cell);
    };
    const Vec2 step = way_along({cell, 0}) > way_along({0, cell}) ? Vec2{0, cell} : Vec2{cell, 0};
    std::vector<Vec2> wall{start};
    std::array open{true, true};
    for (int reach = 1; open[0] || open[1]; ++reach) {
        for (const int end : {0, 1}) {
            const Vec2 spot = start + step * (end == 0 ? reach : -reach);
            open[end] = open[end] && wall.size() < most_bricks && !is_solid(world, spot);
            if (open[end]) wall.push_back(spot);
        }
    }
    return wall;
}

}  // namespace

std::optional<Vec2> fighting_spot(Shopper& shopper, const World& world, const Appraisal& appraisal, std::size_t type,
                                  bool blocks) {
    const TowerStats stats = tower_stats(world.rules(), type);
    const std::vector<double> needs = appraisal.needs(stats);
    const auto merit_of = [&](Vec2 spot) {
        double merit = 0;
        if (blocks && is_in_the_way(world, appraisal, spot)) return merit;
        // A little for every lane, as an upgrade may let the tower reach what it cannot yet.
        for (std::size_t i = 0; i < needs.size(); ++i) {
            merit += (needs[i] + 1e-6) * appraisal.lanes()[i].cover(spot, stats.range);
        }
        return merit;
    };
    // Free ground fills up with spots that are open but cramped, so a first look can come to nothing.
    for (const std::size_t wanted : {static_cast<std::size_t>(shopper.manner.spots_seen), SIZE_MAX}) {
        std::vector<Site> sites = survey(shopper, world, type, wanted, merit_of);
        if (sites.empty()) break;
        if (const std::optional<Vec2> spot = take_best_legal(sites, world, type)) return spot;
    }
    return std::nullopt;
}

std::optional<Vec2> quiet_spot(Shopper& shopper, const World& world, const Appraisal& appraisal, std::size_t type) {
    const double range = 2.5 * world.game->layout.cell_px;
    std::vector<Site> sites = survey(shopper, world, type, shopper.manner.spots_seen,
                                     [&](Vec2 spot) { return 1 / (1 + total_cover(appraisal, spot, range)); });
    return take_best_legal(sites, world, type);
}

std::vector<std::vector<Vec2>> wall_plans(Shopper& shopper, const World& world, const Appraisal& appraisal,
                                          std::size_t type) {
    constexpr std::size_t most_seen = 60;
    std::vector<Site> sites = survey(shopper, world, type, most_seen, [&](Vec2 spot) {
        if (!is_in_the_way(world, appraisal, spot)) return 0.0;
        return draw_share(shopper.random) + (touches_wall(world, spot) ? 0.7 : 0.0);
    });
    std::vector<std::vector<Vec2>> walls;
    while (std::ssize(walls) < shopper.manner.walls_tried) {
        const std::optional<Vec2> spot = take_best_legal(sites, world, type);
        if (!spot) break;
        walls.push_back(wall_from(world, appraisal, *spot));
    }
    return walls;
}

}  // namespace trackwright
