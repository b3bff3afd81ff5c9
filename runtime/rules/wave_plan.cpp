#include "runtime/rules/wave_plan.h"

#include <algorithm>

#include "runtime/rules/contents.h"

namespace trackwright {
namespace {

constexpr double max_growth = 1e100;

/// By squaring, as std::pow differs between libraries.
double grown(double factor, int times) {
    double total = 1;
    for (; times > 0; times /= 2) {
        if (times % 2 == 1) total = std::clamp(total * factor, 1 / max_growth, max_growth);
        factor = std::min(factor * factor, max_growth);
    }
    return total;
}

bool comes_in(const GrowthGroup& group, int number) {
    return number >= group.first_wave && (group.last_wave == 0 || number <= group.last_wave) &&
           (number - group.first_wave) % std::max(1, group.period) == 0;
}

SpawnGroup group_in(const GrowthGroup& group, int number) {
    const int waves_since = number - group.first_wave;
    const double wanted = (group.count + group.extra_count * waves_since) * grown(group.count_factor, waves_since);
    const double count = std::max(1.0, std::min<double>(std::round(wanted), group.max_count));
    return {.enemy = group.enemy,
            .count = static_cast<int>(count),
            .spacing_s = std::min(group.spacing_s, group.max_duration_s / count),
            .delay_s = group.delay_s,
            .modifiers = group.modifiers};
}

double hp_factor_of(const Rules& rules, const SpawnGroup& group) {
    double factor = group.hp_factor;
    for (const Modifier& modifier : rules.modifiers) {
        if (std::count(group.modifiers.begin(), group.modifiers.end(), modifier.name) > 0) factor *= modifier.hp_factor;
    }
    return factor;
}

double median_damage(const Rules& rules) {
    std::vector<double> damages;
    for (const TowerType& tower : rules.towers) {
        const bool hurts = tower.attack.delivery != Delivery::none && tower.attack.damage > 0;
        if (hurts && allows(rules.allowed.towers, tower.name)) damages.push_back(tower.attack.damage);
    }
    std::sort(damages.begin(), damages.end());
    return damages.empty() ? 1 : damages[damages.size() / 2];
}

/// Contents whose `hp` is the damage lost to shields. Empty when no enemy has one.
std::vector<Contents> shield_contents(const Rules& rules, double shield_factor) {
    const auto shielded = [](const EnemyType& enemy) { return enemy.shield > 0; };
    if (std::none_of(rules.enemies.begin(), rules.enemies.end(), shielded)) return {};
    const double hit = median_damage(rules);
    Rules soaked{.enemies = rules.enemies};
    for (EnemyType& enemy : soaked.enemies)
        enemy.hp *= hit / std::max(hit - enemy.shield * shield_factor, hit / 10) - 1;
    return enemy_contents(soaked);
}

}  // namespace

int wave_count(const Level& level) {
    const int asked = level.rules.schedule.wave_count;
    return asked > 0 ? asked : static_cast<int>(level.waves.size());
}

Wave wave_at(const Level& level, int number) {
    Wave wave;
    if (number >= 1 && static_cast<std::size_t>(number) <= level.waves.size()) {
        wave = level.waves[number - 1];
    } else {
        for (const GrowthGroup& group : level.rules.growth.groups) {
            if (comes_in(group, number)) wave.groups.push_back(group_in(group, number));
        }
    }
    std::erase_if(wave.groups,
                  [&](const SpawnGroup& group) { return !allows(level.rules.allowed.enemies, group.enemy); });
    return wave;
}

Strength strength_at(const Growth& growth, int number) {
    const int times = number - growth.from_wave;
    return {grown(growth.hp_factor, times), grown(growth.shield_factor, times),
            std::min(grown(growth.speed_factor, times), growth.max_speed_factor)};
}

double wave_bonus(const Economy& economy, int number) {
    return economy.wave_bonus + economy.extra_wave_bonus * (number - 1.0);
}

std::vector<WaveTotals> wave_totals(const Level& level, int count) {
    const Rules& rules = level.rules;
    const std::vector<Contents> contents = enemy_contents(rules);
    std::vector<WaveTotals> all;
    for (int number = 1; number <= count; ++number) {
        WaveTotals totals{.income = wave_bonus(rules.economy, number)};
        const Strength strength = strength_at(rules.growth, number);
        const std::vector<Contents> shields = shield_contents(rules, strength.shield);
        for (const SpawnGroup& group : wave_at(level, number).groups) {
            const auto type = index_named(rules.enemies, group.enemy);
            if (!type || group.count < 1) continue;
            totals.enemies += group.count;
            totals.layers += group.count * contents[*type].layers;
            const double hp_factor = group.count * strength.hp * hp_factor_of(rules, group);
            totals.hp += contents[*type].hp * hp_factor;
            if (!shields.empty()) totals.shield_hp += shields[*type].hp * hp_factor;
            totals.income += group.count * contents[*type].reward;
            totals.duration_s = std::max(totals.duration_s, group.delay_s + (group.count - 1) * group.spacing_s);
        }
        all.push_back(totals);
    }
    return all;
}

}  // namespace trackwright
