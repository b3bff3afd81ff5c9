// How a tick's time and memory grow with the crowd, beside the all-pairs search, and what a copy of a world costs.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "runtime/sim/snapshot.h"
#include "tests/sim/scenes.h"

namespace trackwright {
namespace {

constexpr int towers = 500;
constexpr int timed_ticks = 180;  // Two reloads of the slowest tower, and over before any enemy reaches the exit.

void time_ticks(benchmark::State& state, World& world) {
    for ([[maybe_unused]] auto tick : state) step(world);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["ticks_per_s"] = {static_cast<double>(state.iterations()), benchmark::Counter::kIsRate};
    state.counters["enemies"] = static_cast<double>(world.enemies.size());
    state.counters["shots_fired"] = static_cast<double>(world.accuracy.fired);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
    state.SetLabel(state_hash_text(world));
}

void indexed_tick(benchmark::State& state) {
    World world = crowded_world(static_cast<int>(state.range(0)), towers);
    time_ticks(state, world);
}

void all_pairs_tick(benchmark::State& state) {
    World world = crowded_world(static_cast<int>(state.range(0)), towers);
    search_all_pairs(world);
    time_ticks(state, world);
}

void copy_world(benchmark::State& state) {
    World world = crowded_world(100, 40);
    for (int tick = 0; tick < timed_ticks; ++tick) step(world);
    for ([[maybe_unused]] auto copy : state) benchmark::DoNotOptimize(World(world));
}

BENCHMARK(copy_world)->Unit(benchmark::kMicrosecond);
BENCHMARK(indexed_tick)
    ->Arg(1'000)
    ->Arg(10'000)
    ->Arg(50'000)
    ->Arg(100'000)
    ->Iterations(timed_ticks)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(all_pairs_tick)->Arg(1'000)->Arg(10'000)->Iterations(timed_ticks)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace trackwright

BENCHMARK_MAIN();
