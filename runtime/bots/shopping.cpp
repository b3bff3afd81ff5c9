#include "runtime/bots/shopping.h"

#include "runtime/base/dice.h"
#include "runtime/bots/siting.h"
#include "runtime/sim/placement.h"
#include "runtime/sim/tower_stats.h"

namespace trackwright {
namespace {

/// Below this much danger, a bot keeps its money.
constexpr double negligible_danger = 0.15;
/// A poor tier can be worth buying for the one after it.
constexpr int tiers_foreseen = 3;
constexpr double towers_weighed = 16;

/// As likely to be `1 + spread` times too high as too low.
double error_factor(std::uint64_t& random, double spread) {
    const double error = (2 * draw_share(random) - 1) * spread;
    return error >= 0 ? 1 + error : 1 / (1 - error);
}

Purchase building(const World& world, std::size_t type, Vec2 spot) {
    const TowerType& tower = world.rules().towers[type];
    return {{.verb = Verb::build, .tower = tower.name, .at = spot}, price(world, tower.cost)};
}

std::optional<Purchase> upgrading(const World& world, const Tower& tower, int path) {
    const GameCommand command{.verb = Verb::upgrade, .at = tower.spot, .path = path};
    const Refusal refusal = refusal_of(world, command);
    if (refusal != Refusal::none && refusal != Refusal::too_dear) return std::nullopt;
    return Purchase{command, price(world, next_upgrade(world.rules(), tower, path)->cost)};
}

int path_count(const World& world, const Tower& tower) {
    return static_cast<int>(world.rules().towers[tower.type].paths.size());
}

/// Weighs offers, and remembers the most appealing.
class Market {
public:
    Market(Shopper& shopper, const World& world, const Forecast& forecast)
        : shopper_(shopper),
          world_(world),
          forecast_(forecast),
          budget_(budget_of(shopper, world)),
          appraisal_(world, forecast),
          danger_(appraisal_.danger(appraisal_.standing())) {}

    std::optional<Purchase> choose() {
        if (danger_ < negligible_danger) return std::nullopt;
        if (world_.towers.size() < max_towers) weigh_new_towers();
        const double chance = towers_weighed / static_cast<double>(world_.towers.size() + 1);
        for (const Tower& tower : world_.towers) {
            if (draw_share(shopper_.random) < chance) weigh_upgrades(tower);
        }
        return best_;
    }

private:
    /// `first` starts a series of purchases that costs `total` and leaves `danger`.
    void offer(const Purchase& first, std::size_t type, std::int64_t total, double danger) {
        const double waves_to_save = std::max<double>(0, total - budget_) / (forecast_.income + 1);
        const double patience = shopper_.manner.patience + 0.01;
        const double appeal = (danger_ - danger) / static_cast<double>(total + 1) * shopper_.tastes[type] *
                              error_factor(shopper_.random, shopper_.manner.misjudgement) * patience /
                              (patience + (1 - patience) * waves_to_save);
        if (appeal <= best_appeal_) return;
        best_appeal_ = appeal;
        best_ = first;
    }

    double danger_with(const Defence& others, const Tower& tower) {
        trial_ = others;
        appraisal_.add(trial_, tower_stats(world_.rules(), tower.type, tower.tiers), tower.spot);
        return appraisal_.danger(trial_);
    }

    void weigh_path(const Defence& others, Tower tower, int path, const Purchase& first, std::int64_t total) {
        const int foreseen = std::min(tiers_foreseen, shopper_.manner.waves_foreseen + 1);
        for (int tier = 0; tier < foreseen; ++tier) {
            const Upgrade* upgrade = next_upgrade(world_.rules(), tower, path);
            if (upgrade == nullptr) return;
            total += price(world_, upgrade->cost);
            ++tower.tiers[path];
            if (!breaks_top_rule(tower)) offer(first, tower.type, total, danger_with(others, tower));
        }
    }

    bool breaks_top_rule(const Tower& tower) const {
        const TowerType& type = world_.rules().towers[tower.type];
        int tops = 0;
        for (std::size_t path = 0; path < type.paths.size(); ++path) {
            tops += tower.tiers[path] > 0 && tower.tiers[path] == type.paths[path].tiers.size() ? 1 : 0;
        }
        return type.one_top_path && tops > 1;
    }

    void weigh_upgrades(const Tower& tower) {
        Defence others = appraisal_.standing();
        appraisal_.add(others, tower.stats, tower.spot, -1);
        for (int path = 0; path < path_count(world_, tower); ++path) {
            if (const auto first = upgrading(world_, tower, path)) weigh_path(others, tower, path, *first, 0);
        }
    }

    void weigh_new_towers() {
        std::optional<std::size_t> brick;
        const std::vector<TowerType>& types = world_.rules().towers;
        for (std::size_t type = 0; type < types.size(); ++type) {
            const bool blocks = world_.game->level.ground.maze && !types[type].on_road;
            const std::optional<Vec2> spot = fighting_spot(shopper_, world_, appraisal_, type, blocks);
            if (!spot) continue;
            if (blocks && (!brick || types[type].cost < types[*brick].cost)) brick = type;
            const Tower tower{.type = static_cast<std::uint16_t>(type), .spot = *spot};
            const Purchase first = building(world_, type, *spot);
            offer(first, type, first.price, danger_with(appraisal_.standing(), tower));
            for (int path = 0; path < path_count(world_, tower); ++path) {
                weigh_path(appraisal_.standing(), tower, path, first, first.price);
            }
        }
        if (!brick) return;
        for (const std::vector<Vec2>& wall : wall_plans(shopper_, world_, appraisal_, *brick)) weigh_wall(*brick, wall);
    }

    /// Builds it on a copy of the world to see where enemies would go. Each length of it is an offer.
    void weigh_wall(std::size_t type, const std::vector<Vec2>& wall) {
        World copy = world_;
        copy.sandbox = true;
        copy.enemies.clear();  // Only the ways of those to come matter, and each of these would need a search.
        for (const Vec2 spot : wall) {
            if (apply_command(copy, building(copy, type, spot).command) != Refusal::none) return;
            const Appraisal after(copy, forecast_);
            offer(building(world_, type, wall.front()), type, world_.money - copy.money,
                  after.danger(after.standing()));
        }
    }

    Shopper& shopper_;
    const World& world_;
    const Forecast& forecast_;
    std::int64_t budget_;
    Appraisal appraisal_;
    double danger_;
    Defence trial_;
    std::optional<Purchase> best_;
    double best_appeal_ = 1e-15;  ///< Above rounding errors.
};

}  // namespace

Shopper new_shopper(const Game& game, Skill skill, int seed) {
    const Rules& rules = game.rules();
    std::vector<std::vector<Vec2>> spots(rules.towers.size());
    for (std::size_t type = 0; type < spots.size(); ++type) {
        if (allows(rules.allowed.towers, rules.towers[type].name)) spots[type] = candidate_spots(game, type);
    }
    Shopper shopper{.manner = manner_of(skill),
                    .random = ~static_cast<std::uint64_t>(seed),  // Apart from the world's own draws.
                    .tastes = std::vector<double>(spots.size()),
                    .spots = std::make_shared<std::vector<std::vector<Vec2>>>(std::move(spots))};
    shopper.slack = shopper.manner.slack * draw_share(shopper.random);
    change_tastes(shopper, shopper.manner.prejudice);
    return shopper;
}

void change_tastes(Shopper& shopper, double prejudice) {
    for (double& taste : shopper.tastes) taste = error_factor(shopper.random, prejudice);
}

std::int64_t budget_of(const Shopper& shopper, const World& world) {
    std::int64_t spent = 0;
    for (const Tower& tower : world.towers) spent += tower.spent;
    // Everyone spends what they start with.
    const double earned =
        static_cast<double>(world.money + spent) - world.rules().economy.money * world.difficulty.money_factor;
    return world.money - std::llround(shopper.slack * std::max(0.0, earned));
}

std::optional<Purchase> next_purchase(Shopper& shopper, const World& world, const Forecast& forecast) {
    return Market(shopper, world, forecast).choose();
}

std::optional<Purchase> next_investment(Shopper& shopper, const World& world, const Forecast& forecast,
                                        int waves_left) {
    std::optional<Purchase> best;
    double soonest_waves = 0.45 * waves_left;
    const auto offer = [&](const Purchase& purchase, int income) {
        const bool within_reach = static_cast<double>(purchase.price - world.money) <= forecast.income;
        if (!within_reach || static_cast<double>(purchase.price) >= soonest_waves * income) return;
        soonest_waves = static_cast<double>(purchase.price) / income;
        best = purchase;
    };
    const Rules& rules = world.rules();
    for (std::size_t type = 0; type < rules.towers.size(); ++type) {
        if (rules.towers[type].income == 0) continue;
        const std::optional<Vec2> spot = quiet_spot(shopper, world, Appraisal(world, forecast), type);
        if (spot) offer(building(world, type, *spot), rules.towers[type].income);
    }
    for (const Tower& tower : world.towers) {
        for (int path = 0; path < path_count(world, tower); ++path) {
            const std::optional<Purchase> purchase = upgrading(world, tower, path);
            if (purchase) offer(*purchase, next_upgrade(rules, tower, path)->extra_income);
        }
    }
    return best;
}

}  // namespace trackwright
