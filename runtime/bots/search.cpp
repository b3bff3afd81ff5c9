#include "runtime/bots/search.h"

#include <deque>
#include <tuple>

#include "runtime/base/dice.h"

namespace trackwright {
namespace {

/// How many waves each further try goes back.
constexpr std::array<std::size_t, 10> tries{1, 2, 1, 3, 2, 4, 3, 6, 4, 6};
constexpr std::size_t tries_for_a_scratch = 3;
constexpr std::size_t waves_remembered = 6;
constexpr int allowance_per_wave = 2;
constexpr double boldness = 1.2;

/// The run as each of its last few waves began, and then as it stands.
using Line = std::deque<BotRun>;

void extend(Line& line, std::int64_t least_lives) {
    line.push_back(line.back());
    play_wave(line.back(), least_lives);
}

auto standing(const BotRun& run) { return std::tuple(run.world.lives, run.waves_played, run.world.pops); }

/// Plays the last `back` waves again with other tastes, and keeps the result when it is better.
void retry(Line& line, std::size_t back, std::uint64_t& random) {
    const std::int64_t least_lives = line.back().world.lives == 0 ? 0 : line.back().world.lives + 1;
    const auto fork = line.end() - static_cast<std::ptrdiff_t>(back) - 1;
    Line other{*fork};
    Shopper& shopper = other.back().shopper;
    shopper.random = static_cast<std::uint64_t>(draw_share(random) * 0x1p53);
    change_tastes(shopper, boldness * draw_share(random));
    while (other.size() <= back && !other.back().is_over() && other.back().world.lives >= least_lives) {
        extend(other, least_lives);
    }
    // A line that gave up stands in the middle of a wave, and cannot be played on.
    if (other.back().world.lives < least_lives || standing(other.back()) <= standing(line.back())) return;
    change_tastes(other.back().shopper, shopper.manner.prejudice);
    line.erase(fork, line.end());
    std::move(other.begin(), other.end(), std::back_inserter(line));
}

}  // namespace

void play_searching(BotRun& run) {
    std::uint64_t random = run.shopper.random * 3;
    const int allowance = allowance_per_wave * (run.last_wave - run.waves_played) + 10;
    int spent = 0;
    Line line{std::move(run)};
    while (!line.back().is_over()) {
        if (line.size() > waves_remembered) line.pop_front();
        const std::int64_t lives_before = line.back().world.lives;
        extend(line, 0);
        for (std::size_t i = 0; i < tries.size() && line.back().world.lives < lives_before; ++i) {
            // Half of the allowance is kept for waves that do real harm.
            const bool scratch = 3 * line.back().world.lives > 2 * lives_before;
            if (scratch ? i >= tries_for_a_scratch || 2 * spent >= allowance : spent >= allowance) break;
            const std::size_t back = std::min(tries[i], line.size() - 1);
            spent += static_cast<int>(back);
            retry(line, back, random);
        }
    }
    run = std::move(line.back());
}

}  // namespace trackwright
