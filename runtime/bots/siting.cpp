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

int walls_around(const World& world, Vec2 spot) {
    const Game& game = *world.game;
    int walls = 0;
    for (const Vec2 side : {Vec2{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
        const Vec2 beside = spot + side * game.layout.cell_px;
        const std::optional<Cell> cell = game.layout.cell_at(beside);
        walls += !cell || game.walkable[game.layout.index(*cell)] == 0 || tower_at(world, beside) != nullptr ? 1 : 0;
    }
    return walls;
}

}  // namespace

std::optional<Vec2> fighting_spot(Shopper& shopper, const World& world, const Appraisal& appraisal, std::size_t type) {
    const TowerStats stats = tower_stats(world.rules(), type);
    const std::vector<double> needs = appraisal.needs(stats);
    const auto merit_of = [&](Vec2 spot) {
        double merit = 0;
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

std::vector<Vec2> wall_spots(Shopper& shopper, const World& world, const Appraisal& appraisal, std::size_t type) {
    constexpr std::size_t most_seen = 60;
    std::vector<Site> sites = survey(shopper, world, type, most_seen, [&](Vec2 spot) {
        if (total_cover(appraisal, spot, 0.6 * world.game->layout.cell_px) == 0) return 0.0;
        return draw_share(shopper.random) + (walls_around(world, spot) > 0 ? 0.7 : 0.0);
    });
    std::vector<Vec2> spots;
    while (std::ssize(spots) < shopper.manner.walls_tried) {
        const std::optional<Vec2> spot = take_best_legal(sites, world, type);
        if (!spot) break;
        spots.push_back(*spot);
    }
    return spots;
}

}  // namespace trackwright
