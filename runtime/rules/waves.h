#pragma once

#include <string>
#include <vector>

#include "runtime/base/unknown_keys.h"

namespace trackwright {

inline constexpr int max_waves = 10'000;
inline constexpr int max_group_count = 200'000;

struct SpawnGroup {
    std::string enemy;
    int count = 1;
    double spacing_s = 1;
    double delay_s = 0;
    std::string route;  ///< Empty: the level's routes in turn.
    std::vector<std::string> modifiers;
    double hp_factor = 1;
    int source = 0;  ///< Of a tile map, from 1 in reading order. 0: each in turn.
    UnknownKeys unknown;
    bool operator==(const SpawnGroup&) const = default;
};

struct Wave {
    std::vector<SpawnGroup> groups;
    UnknownKeys unknown;
    bool operator==(const Wave&) const = default;
};

/// A group that comes again and again, in the waves after a level's own.
struct GrowthGroup {
    std::string enemy;
    int first_wave = 1;
    int last_wave = 0;
    int period = 1;
    double count = 10;
    double extra_count = 0;
    double count_factor = 1;
    int max_count = 200;
    double spacing_s = 1;
    double max_duration_s = 60;
    double delay_s = 0;
    std::vector<std::string> modifiers;
    bool operator==(const GrowthGroup&) const = default;
};

/// How enemies strengthen from wave to wave, and what comes once a level's own waves run out.
struct Growth {
    int from_wave = 1;
    double hp_factor = 1;
    double shield_factor = 1;
    double speed_factor = 1;
    double max_speed_factor = 5;
    std::vector<GrowthGroup> groups;
    bool operator==(const Growth&) const = default;
};

enum class WaveStart {
    on_request,
    when_clear,  ///< A pause after the last enemy has gone.
    timed,       ///< Whether or not the last wave is over.
};

struct Schedule {
    WaveStart start = WaveStart::on_request;
    double lead_in_s = 5;
    double interval_s = 30;
    double pause_s = 3;
    bool early_calls = true;
    int wave_count = 0;  ///< To win. 0: the level's own waves.
    bool endless = false;
    bool operator==(const Schedule&) const = default;
};

}  // namespace trackwright
