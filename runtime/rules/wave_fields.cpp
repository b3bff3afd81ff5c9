#include "runtime/rules/field_limits.h"
#include "runtime/rules/rule_fields.h"

namespace trackwright {

std::span<const std::string_view> names_of(WaveStart) {
    static constexpr std::string_view names[] = {"on_request", "when_clear", "timed"};
    return names;
}

Record record_of(SpawnGroup& group) {
    return {
        {
            {"enemy", &group.enemy, {.help = "The type that spawns.", .required = true, .refers_to = "enemy"}},
            {"count", &group.count, {.help = "How many spawn.", .unit = "enemies", .min = 1, .max = max_group_count}},
            {"spacing_s", &group.spacing_s, {.help = "Time from one to the next.", .unit = "s", .max = max_seconds}},
            {"delay_s",
             &group.delay_s,
             {.help = "Time from the start of the wave to the first.", .unit = "s", .max = max_seconds}},
            {"route", &group.route, {.help = "The route that they take. Empty: each in turn.", .refers_to = "route"}},
            {"modifiers",
             &group.modifiers,
             {.help = "Variations on these enemies and their children.",
              .refers_to = "modifier",
              .max_items = max_flags}},
            {"hp_factor",
             &group.hp_factor,
             {.help = "Multiplies their hit points.", .unit = "×", .min = 0.01, .max = max_group_hp_factor}},
            {"source",
             &group.source,
             {.help = "On a tile map, the source that they leave, from 1 in reading order. 0: each in turn.",
              .unit = "number",
              .max = 1000}},
        },
        &group.unknown};
}

Record record_of(Wave& wave) {
    return {{
                {"groups", &wave.groups, {.help = "Runs of enemies, which may overlap.", .max_items = 200}},
            },
            &wave.unknown};
}

Record record_of(GrowthGroup& group) {
    return {{
        {"enemy", &group.enemy, {.help = "The type that spawns.", .required = true, .refers_to = "enemy"}},
        {"first_wave",
         &group.first_wave,
         {.help = "The first wave that it comes in.", .unit = "wave", .min = 1, .max = max_waves}},
        {"last_wave",
         &group.last_wave,
         {.help = "The last wave that it may come in. 0: no last.", .unit = "wave", .max = max_waves}},
        {"period",
         &group.period,
         {.help = "It comes once in this many waves.", .unit = "waves", .min = 1, .max = max_waves}},
        {"count",
         &group.count,
         {.help = "How many spawn in the first wave.", .unit = "enemies", .min = 1, .max = max_group_count}},
        {"extra_count",
         &group.extra_count,
         {.help = "Added to the count for each wave since the first.", .unit = "enemies/wave", .max = max_group_count}},
        {"count_factor", &group.count_factor, factor_info("Multiplies the count for each wave since the first.")},
        {"max_count",
         &group.max_count,
         {.help = "The count stops growing here.", .unit = "enemies", .min = 1, .max = max_group_count}},
        {"spacing_s", &group.spacing_s, {.help = "Time from one to the next.", .unit = "s", .max = max_seconds}},
        {"max_duration_s",
         &group.max_duration_s,
         {.help = "Spacing shrinks to fit the group into this time.", .unit = "s", .max = max_seconds}},
        {"delay_s",
         &group.delay_s,
         {.help = "Time from the start of the wave to the first.", .unit = "s", .max = max_seconds}},
        {"modifiers",
         &group.modifiers,
         {.help = "Variations on these enemies and their children.", .refers_to = "modifier", .max_items = max_flags}},
    }};
}

Record record_of(Growth& growth) {
    return {{
        {"from_wave",
         &growth.from_wave,
         {.help = "The last wave at plain strength. The factors apply to every later wave, written or generated.",
          .unit = "wave",
          .min = 1,
          .max = max_waves}},
        {"hp_factor", &growth.hp_factor, factor_info("Multiplies hit points, each wave.")},
        {"shield_factor", &growth.shield_factor, factor_info("Multiplies shields, each wave.")},
        {"speed_factor", &growth.speed_factor, factor_info("Multiplies speed, each wave.")},
        {"max_speed_factor", &growth.max_speed_factor, factor_info("Speed stops growing at this multiple.")},
        {"groups",
         &growth.groups,
         {.help = "Formulas that make the waves after those that the level lists.", .max_items = 200}},
    }};
}

Record record_of(Schedule& schedule) {
    return {{
        {"start",
         &schedule.start,
         {.help = "A wave starts when the player sends it, after the last is cleared, or by the clock."}},
        {"lead_in_s",
         &schedule.lead_in_s,
         {.help = "Time before the first wave, unless waves start on request.", .unit = "s", .max = max_seconds}},
        {"interval_s",
         &schedule.interval_s,
         {.help = "Time from one timed wave to the next.", .unit = "s", .min = 0.1, .max = max_seconds}},
        {"pause_s",
         &schedule.pause_s,
         {.help = "Time from a clear map to the next wave, when waves wait for that.",
          .unit = "s",
          .max = max_seconds}},
        {"early_calls", &schedule.early_calls, {.help = "The player may send a wave while another is on the map."}},
        {"wave_count",
         &schedule.wave_count,
         {.help = "Waves to clear for a win. 0: as many as the level lists.", .unit = "waves", .max = max_waves}},
        {"endless", &schedule.endless, {.help = "There is no win: waves come until the lives run out."}},
    }};
}

}  // namespace trackwright
