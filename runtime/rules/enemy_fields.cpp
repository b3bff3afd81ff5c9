#include "runtime/rules/field_limits.h"
#include "runtime/rules/rule_fields.h"

namespace trackwright {

std::span<const std::string_view> names_of(EffectKind) {
    static constexpr std::string_view names[] = {"slow", "sleep", "confuse", "charm", "lure"};
    return names;
}

Record record_of(DamageType& type) {
    return {{
        {"name",
         &type.name,
         {.help = "What attacks and immunities call it.", .required = true, .names = "damage type"}},
    }};
}

Record record_of(Modifier& modifier) {
    return {{
        {"name", &modifier.name, {.help = "What waves call it.", .required = true, .names = "modifier"}},
        {"camouflaged", &modifier.camouflaged, {.help = "Only towers that detect can target or hurt the enemy."}},
        {"regrow_s",
         &modifier.regrow_s,
         {.help = "Time to climb one layer back towards the spawned type. 0: never.", .unit = "s", .max = max_seconds}},
        {"hp_factor", &modifier.hp_factor, factor_info("Multiplies the hit points of every layer.")},
        {"speed_factor", &modifier.speed_factor, factor_info("Multiplies the speed of every layer.")},
    }};
}

Record record_of(Effect& effect) {
    return {{
        {"name", &effect.name, {.help = "What attacks and resistances call it.", .required = true, .names = "effect"}},
        {"kind",
         &effect.kind,
         {.help = "Slow, stop, send home, send home as an ally, or draw onto a way past the tower."}},
        {"duration_s",
         &effect.duration_s,
         {.help = "How long it lasts. A lure has no duration.", .unit = "s", .min = 0.01, .max = max_seconds}},
        {"speed_factor",
         &effect.speed_factor,
         {.help = "Share of its speed that a slowed enemy keeps. The strongest slow wins.",
          .unit = "share",
          .min = 0.01,
          .max = 1}},
        {"recovery_s",
         &effect.recovery_s,
         {.help = "After sleep, confusion or charm, the time before any of them can take hold again.",
          .unit = "s",
          .max = max_seconds}},
        {"ends_on_damage", &effect.ends_on_damage, {.help = "Damage ends the sleep, confusion or charm."}},
    }};
}

Record record_of(Resistance& resistance) {
    return {{
        {"effect",
         &resistance.effect,
         {.help = "The effect that is resisted.", .required = true, .refers_to = "effect"}},
        {"chance",
         &resistance.chance,
         {.help = "Chance of shrugging it off each time. At its greatest: immune.", .unit = "share", .max = 1}},
    }};
}

Record record_of(EnemyType& enemy) {
    return {{
        {"name", &enemy.name, {.help = "What waves and parents call it.", .required = true, .names = "enemy"}},
        {"hp",
         &enemy.hp,
         {.help = "Damage that it takes to pop this layer.", .unit = "hp", .min = 0.001, .max = max_hp}},
        {"shield", &enemy.shield, {.help = "Subtracted from every hit.", .unit = "hp", .max = max_hp}},
        {"speed", &enemy.speed, {.help = "Pace along its way.", .unit = "units/s", .min = 0.1, .max = max_speed}},
        {"radius",
         &enemy.radius,
         {.help = "Size as drawn, and as shots touch it.", .unit = "units", .min = 0.5, .max = 500}},
        {"reward",
         &enemy.reward,
         {.help = "Paid when this layer pops or is sent home.", .unit = "money", .max = max_money}},
        {"lives",
         &enemy.lives,
         {.help = "Lost when this layer leaks. Its children add theirs.", .unit = "lives", .max = 1e6}},
        {"flies", &enemy.flies, {.help = "Goes straight to the exit, and only towers that hit air can hurt it."}},
        {"avoids_defences", &enemy.avoids_defences, {.help = "Prefers the way that towers cover least."}},
        {"rally_radius",
         &enemy.rally_radius,
         {.help = "Charmed enemies this close turn hostile again.", .unit = "units", .max = max_length}},
        {"children",
         &enemy.children,
         {.help = "The enemies that replace it when it pops.", .refers_to = "enemy", .max_items = 64}},
        {"immune_to",
         &enemy.immune_to,
         {.help = "Damage types that do nothing to it.", .refers_to = "damage type", .max_items = max_flags}},
        {"resistances", &enemy.resistances, {.help = "Effects that it may shrug off.", .max_items = max_flags}},
        {"look", &enemy.look, {.help = "How it is drawn."}},
    }};
}

}  // namespace trackwright
