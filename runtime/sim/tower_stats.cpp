#include "runtime/sim/tower_stats.h"

namespace trackwright {
namespace {

Flags damage_type_named(const Rules& rules, const std::string& name) { return flags_named(rules.damage_types, {name}); }

void reveal(TowerStats& stats, std::uint8_t traits) { stats.payload.ignores &= static_cast<std::uint8_t>(~traits); }

void apply_upgrade(const Rules& rules, const Upgrade& upgrade, TowerStats& stats) {
    Payload& payload = stats.payload;
    stats.range = std::min(stats.range * upgrade.range_factor, 1e6);
    stats.reload_s = std::max(stats.reload_s / upgrade.rate_factor, tick_s);
    stats.shot_speed = std::clamp(stats.shot_speed * upgrade.shot_speed_factor, 1.0, 1e6);
    stats.shots += upgrade.extra_shots;
    stats.pierce += upgrade.extra_pierce;
    stats.income += upgrade.extra_income;
    payload.damage = payload.damage * upgrade.damage_factor + upgrade.extra_damage;
    payload.splash_radius += upgrade.extra_splash;
    payload.duration_factor *= upgrade.duration_factor;
    payload.effects |= flags_named(rules.effects, upgrade.effects);
    if (!upgrade.damage_type.empty()) payload.damage_type = damage_type_named(rules, upgrade.damage_type);
    if (upgrade.detects) reveal(stats, trait::camouflaged);
    if (upgrade.hits_air) reveal(stats, trait::flying);
}

/// Such an attack would be wasted on an enemy that is already dazed.
bool only_dazes(const Rules& rules, const Payload& payload) {
    for (Flags bits = payload.effects; bits != 0; bits &= bits - 1) {
        const EffectKind kind = rules.effects[std::countr_zero(bits)].kind;
        if (kind == EffectKind::slow || kind == EffectKind::lure) return false;
    }
    return payload.damage == 0;
}

}  // namespace

TowerStats tower_stats(const Rules& rules, std::size_t type, const Tiers& tiers) {
    const TowerType& tower = rules.towers[type];
    const Attack& attack = tower.attack;
    TowerStats stats{
        .delivery = attack.delivery,
        .range = attack.range,
        .reload_s = std::max(attack.reload_s, tick_s),
        .shot_speed = attack.shot_speed,
        .shots = attack.shots,
        .pierce = attack.pierce,
        .income = tower.income,
        .payload = {.damage = attack.damage,
                    .splash_radius = attack.splash_radius,
                    .damage_type = damage_type_named(rules, attack.damage_type),
                    .effects = flags_named(rules.effects, attack.effects),
                    .ignores = trait::gone | trait::ally | trait::walking | trait::flying | trait::camouflaged}};
    if (attack.hits_ground) reveal(stats, trait::walking);
    if (attack.hits_air) reveal(stats, trait::flying);
    if (attack.detects) reveal(stats, trait::camouflaged);
    for (std::size_t path = 0; path < tower.paths.size(); ++path) {
        const std::vector<Upgrade>& upgrades = tower.paths[path].tiers;
        for (std::size_t tier = 0; tier < tiers[path] && tier < upgrades.size(); ++tier) {
            apply_upgrade(rules, upgrades[tier], stats);
        }
    }
    if (only_dazes(rules, stats.payload)) stats.payload.ignores |= trait::dazed;
    return stats;
}

const Upgrade* next_upgrade(const Rules& rules, const Tower& tower, int path) {
    const std::vector<UpgradePath>& paths = rules.towers[tower.type].paths;
    if (path < 0 || path >= std::ssize(paths) || tower.tiers[path] >= paths[path].tiers.size()) return nullptr;
    return &paths[path].tiers[tower.tiers[path]];
}

std::int64_t price(const World& world, int cost) { return std::llround(cost * world.difficulty.cost_factor); }

std::int64_t sell_value(const World& world, const Tower& tower) {
    return std::llround(static_cast<double>(tower.spent) * world.rules().economy.sell_refund);
}

}  // namespace trackwright
