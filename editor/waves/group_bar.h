// A spawn group as a bar on the timeline, from its first enemy to its last.
#pragma once

#include "runtime/rules/waves.h"

namespace trackwright {

enum class BarGrip {
    body,   ///< Changes the delay.
    start,  ///< Stretches, keeping the end.
    end,    ///< Stretches, keeping the start.
    count,  ///< At the end: adds or drops enemies at the same spacing.
};

[[nodiscard]] double bar_end_s(const SpawnGroup& group);
[[nodiscard]] double wave_span_s(const Wave& wave);

/// What a press at `time_s` takes hold of, when an edge can be grabbed from `reach_s` away.
[[nodiscard]] BarGrip grip_at(const SpawnGroup& group, double time_s, double reach_s);

/// `group` as it was at the press, after a drag of `shift_s`.
[[nodiscard]] SpawnGroup dragged(SpawnGroup group, BarGrip grip, double shift_s);

}  // namespace trackwright
