#include "editor/waves/group_bar.h"

#include <algorithm>
#include <cmath>

#include "runtime/rules/field_limits.h"

namespace trackwright {
namespace {

double tidy_seconds(double seconds, double steps_a_second) {
    return std::clamp(std::round(seconds * steps_a_second) / steps_a_second, 0.0, max_seconds);
}

void stretch_to(SpawnGroup& group, double end_s) {
    if (group.count > 1) group.spacing_s = tidy_seconds((end_s - group.delay_s) / (group.count - 1), 100);
}

}  // namespace

double bar_end_s(const SpawnGroup& group) { return group.delay_s + group.spacing_s * (group.count - 1); }

double wave_span_s(const Wave& wave) {
    double span_s = 0;
    for (const SpawnGroup& group : wave.groups) span_s = std::max(span_s, bar_end_s(group));
    return span_s;
}

BarGrip grip_at(const SpawnGroup& group, double time_s, double reach_s) {
    // A short bar keeps its middle for moving, and is stretched from just outside.
    const double inside_s = std::min(reach_s, (bar_end_s(group) - group.delay_s) / 2 - reach_s / 2);
    if (time_s > bar_end_s(group) - inside_s) return group.count > 1 ? BarGrip::end : BarGrip::count;
    return time_s < group.delay_s + inside_s && group.count > 1 ? BarGrip::start : BarGrip::body;
}

SpawnGroup dragged(SpawnGroup group, BarGrip grip, double shift_s) {
    const double end_s = bar_end_s(group);
    switch (grip) {
        case BarGrip::body: group.delay_s = tidy_seconds(group.delay_s + shift_s, 10); break;
        case BarGrip::start:
            group.delay_s = tidy_seconds(std::min(group.delay_s + shift_s, end_s), 10);
            stretch_to(group, end_s);
            break;
        case BarGrip::end: stretch_to(group, end_s + shift_s); break;
        case BarGrip::count: {
            const double count = group.count + std::round(shift_s / std::max(group.spacing_s, 0.05));
            group.count = static_cast<int>(std::clamp<double>(count, 1, max_group_count));
            break;
        }
    }
    return group;
}

}  // namespace trackwright
