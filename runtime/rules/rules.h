// A rule set as plain data. Lengths are in world units. rule_fields.cpp says what each field means.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/rules/enemies.h"
#include "runtime/rules/towers.h"
#include "runtime/rules/waves.h"

namespace trackwright {

inline constexpr std::size_t max_types = 200;  ///< Of enemy, and of tower.
inline constexpr std::size_t max_flags = 32;   ///< Damage types, modifiers or effects: each is a bit in play.

struct Economy {
    int money = 100;
    int lives = 20;
    double sell_refund = 0.7;
    int wave_bonus = 0;
    int extra_wave_bonus = 0;
    int score_per_pop = 1;
    int score_per_wave = 100;
    int score_per_life = 50;
    bool operator==(const Economy&) const = default;
};

struct Difficulty {
    std::string name;
    double hp_factor = 1;
    double speed_factor = 1;
    double cost_factor = 1;
    double money_factor = 1;
    double lives_factor = 1;
    double score_factor = 1;
    bool operator==(const Difficulty&) const = default;
};

/// What a level lets in. An empty list allows all.
struct Allowed {
    std::vector<std::string> towers;
    std::vector<std::string> enemies;
    bool operator==(const Allowed&) const = default;
};

struct Rules {
    std::string name;
    std::string summary;
    Economy economy;
    Schedule schedule;
    AimMode aim = AimMode::route;
    double child_spacing = 10;
    std::string difficulty;  ///< The preset played unless another is asked for.
    std::vector<Difficulty> difficulties;
    Allowed allowed;
    std::vector<DamageType> damage_types;
    std::vector<Modifier> modifiers;
    std::vector<Effect> effects;
    std::vector<EnemyType> enemies;
    std::vector<TowerType> towers;
    Growth growth;
    std::vector<Wave> waves;  ///< What a new level starts with.
    bool operator==(const Rules&) const = default;
};

template <class Named>
[[nodiscard]] std::optional<std::size_t> index_named(const std::vector<Named>& list, std::string_view name) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i].name == name) return i;
    }
    return std::nullopt;
}

/// Whether one of `Allowed`'s lists lets `name` in.
[[nodiscard]] bool allows(const std::vector<std::string>& allowed, std::string_view name);

}  // namespace trackwright
