// The editor under Xvfb. A frame's time is our own thread's, from its input to its finished draw lists: painting
// them is the graphics card's work, which Xvfb does in software.
#include <benchmark/benchmark.h>

#include <chrono>
#include <ctime>

#include "editor/model/playtest.h"
#include "editor/ui/play/playing.h"
#include "editor/ui/shell/file_flow.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/level/new_level.h"
#include "tests/support/small_level.h"
#include "tests/support/virtual_screen.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

double thread_time_s() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// 8K art, 2,000 nodes that all show, and 500 waves.
Opening large_level() {
    std::vector<Vec2> points;
    for (int row = 0; row < 20; ++row) {
        for (int step = 0; step < 100; ++step) {
            points.push_back({400.0 + 70 * (row % 2 == 0 ? step : 99 - step), 250 + 200 * row + 40 * std::sin(step)});
        }
    }
    Level level = new_level({.width = 7680, .height = 4320},
                            {{.nodes = nodes_through(points, 60, NodeKind::automatic), .edited = true}});
    for (std::size_t i = 0; level.waves.size() < 500; ++i) level.waves.push_back(level.waves[i]);
    return {level};
}

struct Session {
    explicit Session(const Opening& opening) {
        replace_level(editor, opening);
        run_tasks(editor);
        const Image art = load_image(source_path("maps/meadow.webp"));
        editor.shell->art_watcher.adopt(
            editor, std::make_shared<const Image>(resized(art, opening.level.art.width, opening.level.art.height)));
        editor.shell->toolbox->tracing.finish(editor);
        show_panel(editor, "Waves");
        for (int i = 0; i < 4; ++i) frame([] {});
    }

    double frame(const std::function<void()>& input) {
        const double start_s = thread_time_s();
        input();
        window.begin_frame();
        draw_editor(editor);
        const double spent_s = thread_time_s() - start_s;
        window.end_frame();
        return spent_s;
    }

    Window window{"Benchmark"};
    Editor editor;
};

void first_frame(benchmark::State& state) {
    for ([[maybe_unused]] auto launch : state) {
        const VirtualScreen screen;
        const auto start = std::chrono::steady_clock::now();
        Child program({program_path(), source_path("maps/meadow.json")});
        if (!eventually([&] { return screen.shows(0x1b1f27); })) state.SkipWithError("no frame was painted");
        state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        state.counters["cpu_ms"] = program.cpu_time_s() * 1000;
    }
}

void edit_frame(benchmark::State& state, bool dragging) {
    const VirtualScreen screen;
    Session session(large_level());
    Vec2 pointer = session.editor.view.to_screen(session.editor.level().routes[0].nodes[1050].at);
    session.frame([&] { feed_pointer(im(pointer)); });
    session.frame([&] { feed_button(ImGuiMouseButton_Left, dragging); });
    for ([[maybe_unused]] auto frame : state)
        state.SetIterationTime(session.frame([&] { feed_pointer(im(pointer += {2, 1})); }));
    if (session.editor.document.previewing() != dragging) state.SkipWithError("the drag did not take hold");
}

void play_frame(benchmark::State& state) {
    constexpr int crowd = 10'000;
    const VirtualScreen screen;
    Level level = small_level();
    level.waves = {{.groups = {{.enemy = level.rules.enemies.front().name, .count = crowd, .spacing_s = 0.001}}}};
    level.rules.schedule.start = WaveStart::timed;
    level.rules.schedule.lead_in_s = 0;
    Session session({level});
    toggle_playtest(session.editor);
    Player& player = session.editor.playtest->player;
    player.paused = true;  // Each frame plays exactly one tick, as at 60 frames a second.
    for (int tick = 0; tick < 2000 && std::ssize(player.world.enemies) < crowd; ++tick)
        session.editor.playtest->rush(1);
    session.frame([] {});
    for ([[maybe_unused]] auto frame : state)
        state.SetIterationTime(session.frame([&] { session.editor.playtest->rush(1); }));
    state.counters["enemies"] = static_cast<double>(player.world.enemies.size());
}

BENCHMARK(first_frame)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edit_frame, pointing, false)->UseManualTime()->Iterations(40)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edit_frame, dragging_a_node, true)->UseManualTime()->Iterations(40)->Unit(benchmark::kMillisecond);
BENCHMARK(play_frame)->UseManualTime()->Iterations(40)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace trackwright

int main(int count, char** words) {
    const trackwright::ScratchUserData user_data;
    benchmark::Initialize(&count, words);
    benchmark::RunSpecifiedBenchmarks();
}
