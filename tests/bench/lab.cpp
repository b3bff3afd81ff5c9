// How long a designer waits: for a balance, for a first curve, and for a scrub or a live edit late in a long run.
#include <fmt/core.h>

#include <chrono>
#include <ctime>

#include "runtime/lab/balance/balance.h"
#include "runtime/lab/playtest/rehearsal.h"
#include "runtime/level/level_file.h"
#include "tests/support/small_level.h"

namespace trackwright {
namespace {

struct Time {
    double wall_ms = 0;
    double cpu_ms = 0;
};

Time timed(const std::function<void()>& task) {
    const auto wall = std::chrono::steady_clock::now();
    const std::clock_t cpu = std::clock();
    task();
    return {std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall).count(),
            1e3 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC};
}

void report(const std::string& what, Time time, double target_ms) {
    fmt::print("{:<44}{:>10.1f}{:>10.1f}{:>10}\n", what, time.wall_ms, time.cpu_ms, target_ms);
}

void time_balance(const Level& level, const std::string& what, int runs, double target_ms) {
    std::string rates;
    const Time time = timed([&] {
        Balance balance = new_balance(compile_game(level));
        play_more(balance, runs, {.threads = 2});
        for (const SkillTally& tally : balance.skills) rates += fmt::format(" {}/{}", tally.wins, tally.games);
    });
    report(what + ", wins" + rates, time, target_ms);
}

void time_long_run() {
    constexpr int waves = 60;
    constexpr int scrubs = 200;
    Level level = small_level("layers");
    while (level.waves.size() < waves) level.waves.push_back(wave_at(level, static_cast<int>(level.waves.size()) + 1));
    level.rules.economy.lives = 1'000'000;  // So that no edit cuts the run short.
    const auto game = compile_game(level);
    Rehearsal rehearsal(game);
    rehearsal.go_to(bot_cue(game, Skill::expert, {}, waves, false));
    const int end_tick = rehearsal.timeline().end_tick();

    Time slowest;
    for (int i = 1; i <= scrubs; ++i) {
        const Time time = timed([&] { rehearsal.seek(end_tick / scrubs * i); });
        slowest = {std::max(slowest.wall_ms, time.wall_ms), std::max(slowest.cpu_ms, time.cpu_ms)};
    }
    const World& world = rehearsal.player.world;
    fmt::print("\nA layers run of {} waves: {} ticks, {} pops, {} towers\n", world.wave, end_tick, world.pops,
               world.towers.size());
    report(fmt::format("Slowest of {} scrubs", scrubs), slowest, 150);

    const auto time_edit = [&](const char* what, void (*edit)(Level&)) {
        Level edited = level;
        edit(edited);
        Rehearsal copy = rehearsal;
        const auto replay_under_edit = [&] {
            Cue cue = copy.cue();
            cue.timeline = cue.timeline.under(compile_game(edited));
            copy.go_to(std::move(cue));
        };
        report(what, timed(replay_under_edit), 150);
    };
    time_edit("Live edit of the last wave", [](Level& edited) { ++edited.waves.back().groups[0].count; });
    time_edit("Live edit of the first wave", [](Level& edited) { ++edited.waves.front().groups[0].count; });
    time_edit("Live edit of a rule", [](Level& edited) { edited.rules.towers[0].attack.range += 1; });
    time_edit("Live edit of the route", [](Level& edited) { edited.routes[0].nodes[0].at.x -= 1; });
}

}  // namespace
}  // namespace trackwright

int main(int count, char** words) {
    using namespace trackwright;
    try {
        const Level level = count > 1 ? load_level(words[1]) : small_level();
        fmt::print("{:<44}{:>10}{:>10}{:>10}\n", "Milliseconds, on two threads at most", "wall", "CPU", "target");
        time_balance(level, "300 games", 300, 15'000);
        time_balance(level, "First curve", first_curve_runs, 500);
        time_long_run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
