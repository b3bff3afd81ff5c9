// From the difficulty curve that a designer wants to the counts and spacing that give it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/bots/bot.h"
#include "runtime/lab/work.h"

namespace trackwright {

/// By wave, from wave 1, in the terms of `difficulty_of`.
using DifficultyCurve = std::vector<std::optional<double>>;

/// A curve of `waves` that runs straight between `points`, which are spread evenly from the first wave to the last.
[[nodiscard]] DifficultyCurve curve_through(std::span<const double> points, int waves);

struct TuneOptions {
    DifficultyCurve target;  ///< A wave without one is left as it is.
    Skill skill = Skill::steady;
    std::string difficulty;
    int first_seed = 1;
    int runs = 48;  ///< To fit to. As many fresh seeds confirm.
};

struct Tuning {
    std::vector<Wave> waves;     ///< To replace the level's.
    std::vector<int> toughened;  ///< The waves, from 1, whose enemies needed more hit points.
    /// Measured on seeds that the fit never saw. Empty where no game got that far.
    DifficultyCurve before;
    DifficultyCurve after;
    double win_rate_before = 0;
    double win_rate_after = 0;
};

/// Scales each wave in turn, its counts by up to about six times either way, or failing that its hit points. Enemies,
/// order, routes and delays stay.
[[nodiscard]] Tuning tune(const std::shared_ptr<const Game>& game, const TuneOptions& options, const Work& work = {});

/// The mean distance from the target. A wave that no game reached counts as one that ends every game.
[[nodiscard]] double curve_error(const DifficultyCurve& measured, const DifficultyCurve& target);

/// The waves, from 1, that are further from the target than chance explains.
[[nodiscard]] std::vector<int> missed_waves(const DifficultyCurve& measured, const DifficultyCurve& target);

/// A sentence on how near the tuning came.
[[nodiscard]] std::string tuning_summary(const Tuning& tuning, const DifficultyCurve& target);

}  // namespace trackwright
