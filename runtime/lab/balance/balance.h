// Many bots' games of one level, summed.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/bots/bot.h"
#include "runtime/lab/work.h"

namespace trackwright {

inline constexpr int max_runs = 1'000'000;
/// Enough for a rough curve, to show while more are played.
inline constexpr int first_curve_runs = 6;

/// A share of games, with Wilson's 95% interval.
struct Rate {
    double share = 0;
    double low = 0;
    double high = 1;
};
[[nodiscard]] Rate rate_of(int count, int games);

struct WaveTally {
    int played = 0;    ///< Games in which it was cleared, or took lives. The sums are over these.
    int survived = 0;  ///< Games that were not lost to it, or before it.
    int fatal = 0;     ///< Games that it ended.
    double lives_lost = 0;
    double spare_money = 0;
    double difficulty = 0;

    struct Sample {
        int seed = 0;
        double difficulty = 0;
        bool operator==(const Sample&) const = default;
    };
    std::vector<Sample> samples;  ///< The first few dozen games.

    /// Of one of the sums. Empty when no game got this far.
    [[nodiscard]] std::optional<double> mean(double WaveTally::* sum) const;
    /// Of a game in which this wave was about as hard as on average. There must be one.
    [[nodiscard]] int typical_seed() const;
    bool operator==(const WaveTally&) const = default;
};

struct TowerTally {
    double built = 0;
    double spent = 0;
    double damage = 0;
    double earned = 0;
    double hits = 0;
    double misses = 0;

    void add(const TowerTally& more);
    double damage_per_coin() const { return spent > 0 ? damage / spent : 0; }
    /// Empty for a tower that fires no aimed shots.
    [[nodiscard]] std::optional<double> hit_rate() const;
    bool operator==(const TowerTally&) const = default;
};
[[nodiscard]] TowerTally tally_of(const Tower& tower);
/// Of the towers that stand, by type.
[[nodiscard]] std::vector<TowerTally> tower_tallies(const World& world);

struct SkillTally {
    Skill skill = Skill::steady;
    int games = 0;
    int wins = 0;
    int unfinished = 0;  ///< Stopped for taking far too long. They are not wins.
    std::optional<int> first_winning_seed;
    std::vector<WaveTally> waves;    ///< From wave 1.
    std::vector<TowerTally> towers;  ///< By type.

    Rate win_rate() const { return rate_of(wins, games); }
    /// Of all the money that was spent.
    [[nodiscard]] double share_spent_on(std::size_t type) const;
    bool operator==(const SkillTally&) const = default;
};

struct BalanceOptions {
    int first_seed = 1;
    std::vector<Skill> skills{all_skills.begin(), all_skills.end()};  ///< Weakest first. Seeds go to each in turn.
    std::string difficulty;
    int last_wave = 0;  ///< As in BotOrders.
};

struct Balance {
    std::shared_ptr<const Game> game;
    BalanceOptions options;
    int runs = 0;
    std::vector<SkillTally> skills;
    Heat heat;

    std::size_t wave_count() const { return skills.front().waves.size(); }
    /// To play one of its games again.
    [[nodiscard]] BotOrders orders(Skill skill, int seed) const;
};

/// With no games played yet. Throws InputError for a difficulty that the level does not have.
[[nodiscard]] Balance new_balance(std::shared_ptr<const Game> game, BalanceOptions options = {});

/// Plays the next `runs` seeds. The sums are the same however the games are split among calls and threads.
void play_more(Balance& balance, int runs, const Work& work = {});

}  // namespace trackwright
