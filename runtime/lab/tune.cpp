#include "runtime/lab/tune.h"

#include "runtime/base/text.h"
#include "runtime/lab/balance/balance.h"
#include "runtime/lab/wave_swap.h"
#include "runtime/rules/field_limits.h"

namespace trackwright {
namespace {

constexpr double max_scale = 32;
constexpr int most_trials = 8;
constexpr double close_enough = 0.015;
constexpr double out_of_reach = 0.04;
constexpr double missed_by = 0.1;

/// Spacing does more of the work than counts, since enemies pay: fewer of them would starve the later waves.
Wave scaled(Wave wave, double scale) {
    for (SpawnGroup& group : wave.groups) {
        group.count =
            static_cast<int>(std::clamp<double>(std::round(group.count * std::sqrt(scale)), 1, max_group_count));
        const double spacing_s = group.spacing_s * std::sqrt(std::sqrt(scale)) / scale;
        group.spacing_s = std::clamp(tidy(spacing_s), std::min(group.spacing_s, 0.02), max_seconds);
    }
    return wave;
}

/// For when no crowd is hard enough: splash clears it, and its bounty makes every later wave easier.
Wave toughened(Wave wave, double scale) {
    for (SpawnGroup& group : wave.groups)
        group.hp_factor = std::clamp(tidy(group.hp_factor * scale), group.hp_factor, max_group_hp_factor);
    return wave;
}

/// Every trial copies the run, which must not cost more with each wave played.
void forget_the_past(BotRun& run) {
    run.replay.commands.clear();
    std::vector<WaveLog>& waves = run.log.waves;
    while (waves.size() > 1 && waves.front().cleared && waves.front().number <= run.waves_played)
        waves.erase(waves.begin());
}

/// Bots' games, all about to play the same wave. Fitting that wave takes only that wave's play, and each is fitted
/// with the money and lives that the tuned waves before it really leave.
class Cohort {
public:
    Cohort(const Game& game, const TuneOptions& options, const Work& work)
        : game_(std::make_shared<Game>(game)), work_{.threads = work.threads, .cancellation = work.cancellation} {
        for (int i = 0; i < options.runs; ++i) {
            const RunSetup setup{.seed = options.first_seed + i, .difficulty = options.difficulty};
            const int last_wave = std::max(goal_waves(game_->level), static_cast<int>(options.target.size()));
            runs_.push_back(new_bot_run(game_, {options.skill, setup, last_wave}, work.cancellation));
        }
    }

    bool empty() const { return runs_.empty(); }
    const std::vector<Wave>& waves() const { return game_->level.waves; }

    /// True when it took more hit points.
    bool fit(int number, double target) {
        std::vector<Wave>& waves = game_->level.waves;
        const std::size_t written = waves.size();
        // Waves that come from the growth formulas are written out, as far as this one.
        while (std::ssize(waves) < number) waves.push_back(wave_at(game_->level, static_cast<int>(waves.size()) + 1));
        const Wave given = waves[number - 1];
        const Fit by_counts = bisect(number, target, given, scaled);
        const Fit by_health = by_counts.error < -out_of_reach ? bisect(number, target, given, toughened) : Fit{};
        // A near tie goes to hit points, which leave the later waves' money alone.
        const bool use_health = std::abs(by_health.error) < std::abs(by_counts.error) + out_of_reach;
        waves[number - 1] = use_health ? by_health.wave : by_counts.wave;
        if (waves[number - 1] == given) waves.resize(written);
        return use_health && by_health.wave != given;
    }

    void advance() {
        for_each_index(runs_.size(), work_, [&](std::size_t i) {
            move_to_game(runs_[i].world, game_);
            play_wave(runs_[i]);
            forget_the_past(runs_[i]);
        });
        std::erase_if(runs_, [](const BotRun& run) { return run.is_over(); });
    }

private:
    struct Fit {
        Wave wave;
        double error = HUGE_VAL;  ///< Above 0 when it is too hard.
    };

    /// Bisects the scale, by ratio.
    Fit bisect(int number, double target, const Wave& given, Wave (*vary)(Wave, double scale)) {
        Wave& wave = game_->level.waves[number - 1];
        Fit best;
        double low = 1 / max_scale;
        double high = max_scale;
        for (int trial = 0; trial < most_trials && std::abs(best.error) > close_enough; ++trial) {
            const double scale = std::sqrt(low * high);
            wave = trial > 0 ? vary(given, scale) : given;
            const double error = difficulty_of_wave(number) - target;
            (error > 0 ? high : low) = scale;
            // A larger change has to earn its place.
            if (std::abs(error) + close_enough / 3 < std::abs(best.error)) best = {wave, error};
        }
        return best;
    }

    double difficulty_of_wave(int number) const {
        std::vector<double> found(runs_.size(), 1);
        for_each_index(runs_.size(), work_, [&](std::size_t i) {
            BotRun run = runs_[i];
            move_to_game(run.world, game_);
            const std::size_t index = number - (run.log.waves.empty() ? 1 : run.log.waves.front().number);
            const auto is_cleared = [&] { return index < run.log.waves.size() && run.log.waves[index].cleared; };
            while (!run.is_over() && !is_cleared()) play_wave(run);
            if (is_cleared()) found[i] = difficulty_of(run.log.waves[index]);
        });
        double total = 0;
        for (const double difficulty : found) total += difficulty;
        return total / static_cast<double>(found.size());
    }

    std::shared_ptr<Game> game_;  ///< Its waves change in place, but only while no game is being played.
    Work work_;
    std::vector<BotRun> runs_;
};

std::pair<DifficultyCurve, double> measure(std::shared_ptr<const Game> game, const TuneOptions& options,
                                           const Work& work) {
    const int last_wave = std::max(goal_waves(game->level), static_cast<int>(options.target.size()));
    Balance balance = new_balance(std::move(game),
                                  {options.first_seed + options.runs, {options.skill}, options.difficulty, last_wave});
    play_more(balance, options.runs, work);
    DifficultyCurve curve;
    for (const WaveTally& wave : balance.skills[0].waves) curve.push_back(wave.mean(&WaveTally::difficulty));
    return {curve, balance.skills[0].win_rate().share};
}

std::optional<double> gap_at(const DifficultyCurve& measured, const DifficultyCurve& target, std::size_t wave) {
    if (wave >= target.size() || !target[wave]) return std::nullopt;
    return std::abs(measured[wave].value_or(1) - *target[wave]);
}

std::string wave_list(const std::vector<int>& numbers) {
    constexpr std::size_t most_named = 6;
    std::string text = numbers.size() == 1 ? "wave " : "waves ";
    for (std::size_t i = 0; i < std::min(numbers.size(), most_named); ++i)
        text += (i > 0 ? ", " : "") + std::to_string(numbers[i]);
    return text + (numbers.size() > most_named ? " and " + std::to_string(numbers.size() - most_named) + " more" : "");
}

}  // namespace

DifficultyCurve curve_through(std::span<const double> points, int waves) {
    DifficultyCurve curve;
    for (int wave = 0; wave < waves; ++wave) {
        const double place = static_cast<double>(wave * (points.size() - 1)) / std::max(1, waves - 1);
        const auto before = static_cast<std::size_t>(place);
        curve.emplace_back(
            mix(points[before], points[std::min(before + 1, points.size() - 1)], place - std::floor(place)));
    }
    return curve;
}

Tuning tune(const std::shared_ptr<const Game>& game, const TuneOptions& options, const Work& work) {
    constexpr double fitting_share = 0.7;
    Cohort cohort(*game, options, work);
    Tuning tuning;
    const auto waves = static_cast<int>(options.target.size());
    for (int number = 1; number <= waves && !cohort.empty(); ++number) {
        const std::optional<double> target = options.target[number - 1];
        if (target && cohort.fit(number, *target)) tuning.toughened.push_back(number);
        cohort.advance();
        if (work.progress) work.progress(fitting_share * number / waves);
    }
    tuning.waves = cohort.waves();
    const double halfway = (1 + fitting_share) / 2;
    std::tie(tuning.before, tuning.win_rate_before) = measure(game, options, work.part(fitting_share, halfway));
    std::tie(tuning.after, tuning.win_rate_after) =
        measure(with_waves(*game, tuning.waves), options, work.part(halfway, 1));
    return tuning;
}

double curve_error(const DifficultyCurve& measured, const DifficultyCurve& target) {
    double total = 0;
    int count = 0;
    for (std::size_t wave = 0; wave < measured.size(); ++wave) {
        const std::optional<double> gap = gap_at(measured, target, wave);
        total += gap.value_or(0);
        count += gap ? 1 : 0;
    }
    return total / std::max(1, count);
}

std::vector<int> missed_waves(const DifficultyCurve& measured, const DifficultyCurve& target) {
    std::vector<int> missed;
    for (std::size_t wave = 0; wave < measured.size(); ++wave) {
        if (gap_at(measured, target, wave).value_or(0) > missed_by) missed.push_back(static_cast<int>(wave + 1));
    }
    return missed;
}

std::string tuning_summary(const Tuning& tuning, const DifficultyCurve& target) {
    const auto points = [&](const DifficultyCurve& curve) { return number_text(100 * curve_error(curve, target), 1); };
    std::string text = "On fresh seeds the curve is " + points(tuning.after) +
                       " points from the target on average. It was " + points(tuning.before) + ".";
    if (!tuning.toughened.empty())
        text += " Counts and spacing were not enough, so enemies have more hit points in " +
                wave_list(tuning.toughened) + ".";
    const std::vector<int> missed = missed_waves(tuning.after, target);
    return missed.empty() ? text : text + " Still over 10 points off: " + wave_list(missed) + ".";
}

}  // namespace trackwright
