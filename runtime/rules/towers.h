#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "runtime/rules/look.h"

namespace trackwright {

inline constexpr std::size_t max_upgrade_paths = 4;

/// How an attack reaches its enemies.
enum class Delivery {
    shot,     ///< Aimed, and flies straight.
    lob,      ///< Aimed, and arcs over everything to where it lands.
    hitscan,  ///< Strikes at once.
    radial,   ///< Shots in every direction.
    pulse,    ///< Everything in range.
    bees,
    none,
};

enum class AimMode { none, straight, route };

enum class Priority { first, last, closest, strongest, least_turn };

struct Attack {
    Delivery delivery = Delivery::shot;
    double range = 100;
    double damage = 1;
    std::string damage_type;
    double reload_s = 1;
    double shot_speed = 400;
    double shot_radius = 2;
    double overshoot_s = 0.35;
    double acceleration = 500;
    int shots = 1;
    int pierce = 1;
    double splash_radius = 0;
    std::vector<std::string> effects;
    bool hits_ground = true;
    bool hits_air = true;
    bool detects = false;
    double turn_deg_s = 0;
    bool keeps_target = false;
    Priority priority = Priority::first;
    std::optional<AimMode> aim;
    bool operator==(const Attack&) const = default;
};

/// A change to all that a tower has so far.
struct Upgrade {
    std::string title;
    int cost = 50;
    double range_factor = 1;
    double damage_factor = 1;
    double rate_factor = 1;
    double shot_speed_factor = 1;
    double duration_factor = 1;
    double extra_damage = 0;
    double extra_splash = 0;
    int extra_pierce = 0;
    int extra_shots = 0;
    int extra_income = 0;
    bool detects = false;
    bool hits_air = false;
    std::string damage_type;
    std::vector<std::string> effects;
    bool operator==(const Upgrade&) const = default;
};

struct UpgradePath {
    std::string title;
    std::vector<Upgrade> tiers;
    bool operator==(const UpgradePath&) const = default;
};

struct TowerType {
    std::string name;
    std::string summary;
    int cost = 50;
    double radius = 14;
    bool on_road = false;
    double walk_speed = 0;
    int income = 0;
    Attack attack;
    std::vector<UpgradePath> paths;
    bool one_top_path = false;
    Look look{.shape = Shape::gun};
    bool operator==(const TowerType&) const = default;
};

}  // namespace trackwright
