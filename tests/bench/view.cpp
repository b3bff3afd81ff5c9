// What it costs to turn a world into draw commands, and how much those leave a host to paint.
#include <benchmark/benchmark.h>

#include "runtime/view/player.h"
#include "tests/sim/scenes.h"

namespace trackwright {
namespace {

void draw_frame(benchmark::State& state) {
    const Player player{.world = crowded_world(static_cast<int>(state.range(0)), 40)};
    const Viewport viewport{{{}, {1920, 1080}}};
    const Stage stage{viewport, fitted_camera(player.world.game->level.art.size(), viewport)};
    DrawList list;
    for ([[maybe_unused]] auto frame : state) {
        list.clear();
        draw_map(list, player, stage);
        draw_hud(list, player, stage);
    }
    state.counters["commands"] = static_cast<double>(list.commands.size());
    state.counters["points"] = static_cast<double>(list.points.size());
}

// 300 is the most that are drawn in full.
BENCHMARK(draw_frame)->Arg(30)->Arg(300)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace trackwright

BENCHMARK_MAIN();
