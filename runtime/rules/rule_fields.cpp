#include "runtime/rules/rule_fields.h"
#include "runtime/rules/field_limits.h"

namespace trackwright {

std::span<const std::string_view> names_of(Shape) {
    static constexpr std::string_view names[] = {"blob",  "runner",  "tank",   "beetle", "orb",    "shell", "airship",
                                                 "bird",  "ghost",   "walker", "knight", "herald", "gun",   "cannon",
                                                 "tesla", "laser",   "sniper", "burst",  "frost",  "farm",  "archer",
                                                 "hive",  "lantern", "bell",   "mud",    "decoy"};
    return names;
}

Record record_of(Look& look) {
    return {{
        {"shape", &look.shape, {.help = "The built-in figure, drawn when there is no sprite."}},
        {"colour", &look.colour, {.help = "Of the figure, as #rrggbb.", .unit = "colour"}},
        {"sprite", &look.sprite, {.help = "A picture to draw in place of the figure.", .unit = "path"}},
        {"facing_deg",
         &look.facing_deg,
         {.help = "Which way the sprite faces, clockwise from the right.", .unit = "degrees", .min = -360, .max = 360}},
        {"frames",
         &look.frames,
         {.help = "Frames of animation, side by side in the sprite.", .unit = "frames", .min = 1, .max = 64}},
    }};
}

Record record_of(Economy& economy) {
    return {{
        {"money", &economy.money, {.help = "At the start.", .unit = "money", .max = 1e9}},
        {"lives",
         &economy.lives,
         {.help = "At the start. The game is lost at none.", .unit = "lives", .min = 1, .max = 1e9}},
        {"sell_refund",
         &economy.sell_refund,
         {.help = "Part of all that was spent on a tower that selling returns.", .unit = "share", .max = 1}},
        {"wave_bonus",
         &economy.wave_bonus,
         {.help = "Paid for clearing the first wave.", .unit = "money", .max = max_money}},
        {"extra_wave_bonus",
         &economy.extra_wave_bonus,
         {.help = "Added to the bonus with each later wave.", .unit = "money/wave", .max = max_money}},
        {"score_per_pop",
         &economy.score_per_pop,
         {.help = "For each layer popped or enemy sent home.", .unit = "points", .max = 1e6}},
        {"score_per_wave", &economy.score_per_wave, {.help = "For each wave cleared.", .unit = "points", .max = 1e6}},
        {"score_per_life",
         &economy.score_per_life,
         {.help = "For each life left at a win.", .unit = "points", .max = 1e6}},
    }};
}

Record record_of(Difficulty& difficulty) {
    return {{
        {"name",
         &difficulty.name,
         {.help = "Shown to the player, and kept with records.", .required = true, .names = "difficulty"}},
        {"hp_factor", &difficulty.hp_factor, factor_info("Multiplies the hit points of enemies.")},
        {"speed_factor", &difficulty.speed_factor, factor_info("Multiplies the speed of enemies.")},
        {"cost_factor", &difficulty.cost_factor, factor_info("Multiplies the price of towers and upgrades.")},
        {"money_factor", &difficulty.money_factor, factor_info("Multiplies the money at the start.")},
        {"lives_factor", &difficulty.lives_factor, factor_info("Multiplies the lives at the start.")},
        {"score_factor", &difficulty.score_factor, factor_info("Multiplies the score.")},
    }};
}

Record record_of(Allowed& allowed) {
    return {{
        {"towers",
         &allowed.towers,
         {.help = "The towers that may be built. Empty: all.", .refers_to = "tower", .max_items = max_types}},
        {"enemies",
         &allowed.enemies,
         {.help = "The enemies that may spawn; other groups are left out of the waves. Empty: all.",
          .refers_to = "enemy",
          .max_items = max_types}},
    }};
}

Record record_of(Rules& rules) {
    return {{
        {"name", &rules.name, {.help = "Of the rule set."}},
        {"summary", &rules.summary, {.help = "One line on how it plays."}},
        {"economy", &rules.economy, {.help = "Money, lives and score."}},
        {"schedule", &rules.schedule, {.help = "When waves start, and how many there are."}},
        {"aim",
         &rules.aim,
         {.help = "How shots lead at the start: not at all, in a straight line, or along the route."}},
        {"child_spacing",
         &rules.child_spacing,
         {.help = "Gap between the children of a popped enemy, going backwards.", .unit = "units", .max = 1000}},
        {"difficulty",
         &rules.difficulty,
         {.help = "The preset played unless another is chosen. Empty: no preset.", .refers_to = "difficulty"}},
        {"difficulties", &rules.difficulties, {.help = "Presets that the player may choose from.", .max_items = 16}},
        {"allowed", &rules.allowed, {.help = "What this level lets in."}},
        {"damage_types",
         &rules.damage_types,
         {.help = "Kinds of damage that enemies can be immune to.", .max_items = max_flags}},
        {"modifiers", &rules.modifiers, {.help = "Variations that waves can put on enemies.", .max_items = max_flags}},
        {"effects", &rules.effects, {.help = "What attacks can do besides damage.", .max_items = max_flags}},
        {"enemies", &rules.enemies, {.help = "Every type of enemy.", .max_items = max_types}},
        {"towers",
         &rules.towers,
         {.help = "Every type of tower and trap, in the order of the shop.", .max_items = max_types}},
        {"growth", &rules.growth, {.help = "How waves strengthen, and go on past the written ones."}},
        {"waves", &rules.waves, {.help = "The waves that a new level starts with.", .max_items = max_waves}},
    }};
}

}  // namespace trackwright
