// The plot of the Difficulty tab: a point can be clicked, or a target drawn across it.
#pragma once

#include <optional>

#include "runtime/lab/charts/plot.h"
#include "runtime/lab/tune.h"

namespace trackwright {

enum class Measure { difficulty, win_rate, lives_lost, spare_money };

struct CurveView {
    Measure measure = Measure::difficulty;
    bool drawing = false;
    DifficultyCurve target;
    std::optional<Vec2> last_drawn;  ///< On screen, during a stroke.
};

struct WaveOnCurve {
    std::size_t skill = 0;  ///< In `Balance::skills`.
    std::size_t wave = 0;   ///< From 0.
};

/// As wide as the window. Returns the point that was clicked. `marked_wave` counts from 0.
std::optional<WaveOnCurve> draw_curve(CurveView& view, const Balance& balance, bool faint, std::size_t marked_wave);

}  // namespace trackwright
