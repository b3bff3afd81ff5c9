#include "runtime/rules/field_limits.h"
#include "runtime/rules/rule_fields.h"

namespace trackwright {

std::span<const std::string_view> names_of(Delivery) {
    static constexpr std::string_view names[] = {"shot", "lob", "hitscan", "radial", "pulse", "bees", "none"};
    return names;
}

std::span<const std::string_view> names_of(AimMode) {
    static constexpr std::string_view names[] = {"none", "straight", "route"};
    return names;
}

std::span<const std::string_view> names_of(Priority) {
    static constexpr std::string_view names[] = {"first", "last", "closest", "strongest", "least_turn"};
    return names;
}

Record record_of(Attack& attack) {
    return {{
        {"delivery",
         &attack.delivery,
         {.help =
              "A straight shot, an arcing one, an instant strike, a ring of shots, a pulse over the range, or bees."}},
        {"range",
         &attack.range,
         {.help = "Reach, from the centre of the tower to that of an enemy.",
          .unit = "units",
          .min = 1,
          .max = max_length}},
        {"damage", &attack.damage, {.help = "Taken off by each hit.", .unit = "hp", .max = max_hp}},
        {"damage_type",
         &attack.damage_type,
         {.help = "Enemies may be immune to it. Empty: hurts all.", .refers_to = "damage type"}},
        {"reload_s",
         &attack.reload_s,
         {.help = "Time between attacks, or between new bees.", .unit = "s", .min = 0.01, .max = max_seconds}},
        {"shot_speed",
         &attack.shot_speed,
         {.help = "Pace of a shot, or top speed of a bee.", .unit = "units/s", .min = 1, .max = max_speed}},
        {"shot_radius", &attack.shot_radius, {.help = "Size of a shot or a bee.", .unit = "units", .max = 500}},
        {"overshoot_s",
         &attack.overshoot_s,
         {.help = "How long an aimed shot flies on past the range.", .unit = "s", .max = 60}},
        {"acceleration",
         &attack.acceleration,
         {.help = "How sharply a bee speeds up and turns.", .unit = "units/s²", .min = 1, .max = 1e6}},
        {"shots",
         &attack.shots,
         {.help = "Shots in a fan or a ring, or bees in a hive.", .unit = "shots", .min = 1, .max = 64}},
        {"pierce",
         &attack.pierce,
         {.help = "Enemies that a straight shot can hit, or that an instant strike chains through.",
          .unit = "enemies",
          .min = 1,
          .max = 1000}},
        {"splash_radius",
         &attack.splash_radius,
         {.help = "Everything this near a hit is hit too, and the shot ends.", .unit = "units", .max = max_length}},
        {"effects",
         &attack.effects,
         {.help = "Put on each enemy that is hit.", .refers_to = "effect", .max_items = max_flags}},
        {"hits_ground", &attack.hits_ground, {.help = "Can hit enemies that walk."}},
        {"hits_air", &attack.hits_air, {.help = "Can hit enemies that fly."}},
        {"detects", &attack.detects, {.help = "Can hit camouflaged enemies."}},
        {"turn_deg_s",
         &attack.turn_deg_s,
         {.help = "How fast the turret turns. It fires only when facing its mark. 0: at once.",
          .unit = "degrees/s",
          .max = 1e4}},
        {"keeps_target", &attack.keeps_target, {.help = "Stays on a target until it dies or leaves the range."}},
        {"priority", &attack.priority, {.help = "Which enemy a new tower picks."}},
        {"aim", &attack.aim, {.help = "Always aims this way, whatever the aim mode of the game."}},
    }};
}

Record record_of(Upgrade& upgrade) {
    return {{
        {"title", &upgrade.title, {.help = "Shown on its button."}},
        {"cost", &upgrade.cost, {.help = "Price of this tier.", .unit = "money", .max = max_money}},
        {"range_factor", &upgrade.range_factor, factor_info("Multiplies the range.")},
        {"damage_factor", &upgrade.damage_factor, factor_info("Multiplies the damage.")},
        {"rate_factor", &upgrade.rate_factor, factor_info("Multiplies the attacks per second.")},
        {"shot_speed_factor", &upgrade.shot_speed_factor, factor_info("Multiplies the speed of shots.")},
        {"duration_factor", &upgrade.duration_factor, factor_info("Multiplies how long its effects last.")},
        {"extra_damage",
         &upgrade.extra_damage,
         {.help = "Added to the damage, after the factor.", .unit = "hp", .max = max_hp}},
        {"extra_splash",
         &upgrade.extra_splash,
         {.help = "Added to the splash radius.", .unit = "units", .max = max_length}},
        {"extra_pierce", &upgrade.extra_pierce, {.help = "Added to the pierce.", .unit = "enemies", .max = 1000}},
        {"extra_shots", &upgrade.extra_shots, {.help = "Added to the shots or bees.", .unit = "shots", .max = 64}},
        {"extra_income",
         &upgrade.extra_income,
         {.help = "Added to the income.", .unit = "money/wave", .max = max_money}},
        {"detects", &upgrade.detects, {.help = "Lets it hit camouflaged enemies."}},
        {"hits_air", &upgrade.hits_air, {.help = "Lets it hit enemies that fly."}},
        {"damage_type", &upgrade.damage_type, {.help = "Replaces the damage type.", .refers_to = "damage type"}},
        {"effects", &upgrade.effects, {.help = "Added to its effects.", .refers_to = "effect", .max_items = max_flags}},
    }};
}

Record record_of(UpgradePath& path) {
    return {{
        {"title", &path.title, {.help = "What the path is about."}},
        {"tiers", &path.tiers, {.help = "Upgrades, bought in order.", .max_items = 16}},
    }};
}

Record record_of(TowerType& tower) {
    return {{
        {"name", &tower.name, {.help = "Shown in the shop.", .required = true, .names = "tower"}},
        {"summary", &tower.summary, {.help = "One line for the player."}},
        {"cost", &tower.cost, {.help = "Price to build.", .unit = "money", .max = max_money}},
        {"radius",
         &tower.radius,
         {.help = "Size as drawn, and the room that it takes when placed freely.",
          .unit = "units",
          .min = 1,
          .max = 500}},
        {"on_road", &tower.on_road, {.help = "A trap: it stands on the road, and never blocks it."}},
        {"walk_speed",
         &tower.walk_speed,
         {.help = "Pace at which it walks to a new place, holding fire. 0: it stays put.",
          .unit = "units/s",
          .max = max_speed}},
        {"income", &tower.income, {.help = "Paid whenever a wave is cleared.", .unit = "money/wave", .max = max_money}},
        {"attack", &tower.attack, {.help = "What it does to enemies."}},
        {"paths", &tower.paths, {.help = "Lines of upgrades.", .max_items = max_upgrade_paths}},
        {"one_top_path", &tower.one_top_path, {.help = "Only one path may reach its last tier."}},
        {"look", &tower.look, {.help = "How it is drawn."}},
    }};
}

}  // namespace trackwright
