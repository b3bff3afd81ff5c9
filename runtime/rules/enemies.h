#pragma once

#include <string>
#include <vector>

#include "runtime/rules/look.h"

namespace trackwright {

struct DamageType {
    std::string name;
    bool operator==(const DamageType&) const = default;
};

/// A variation that a wave puts on its enemies, and that their children inherit.
struct Modifier {
    std::string name;
    bool camouflaged = false;
    double regrow_s = 0;
    double hp_factor = 1;
    double speed_factor = 1;
    bool operator==(const Modifier&) const = default;
};

enum class EffectKind {
    slow,
    sleep,
    confuse,  ///< Walks home, and can still be shot.
    charm,    ///< Walks home as an ally, which towers leave alone.
    lure,     ///< Takes a way that passes the tower.
};

struct Effect {
    std::string name;
    EffectKind kind = EffectKind::slow;
    double duration_s = 2;
    double speed_factor = 0.5;
    double recovery_s = 1;
    bool ends_on_damage = false;
    bool operator==(const Effect&) const = default;
};

struct Resistance {
    std::string effect;
    double chance = 1;
    bool operator==(const Resistance&) const = default;
};

struct EnemyType {
    std::string name;
    double hp = 1;
    double shield = 0;
    double speed = 40;
    double radius = 7;
    int reward = 1;
    int lives = 1;
    bool flies = false;
    bool avoids_defences = false;
    double rally_radius = 0;
    std::vector<std::string> children;
    std::vector<std::string> immune_to;
    std::vector<Resistance> resistances;
    Look look;
    bool operator==(const EnemyType&) const = default;
};

}  // namespace trackwright
