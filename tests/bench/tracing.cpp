// How long tracing takes, beside decoding the same picture.
#include <benchmark/benchmark.h>

#include "tests/tracer/known_roads.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"
#include "tracer/trace.h"

namespace trackwright {
namespace {

const Image& meadow() {
    static const Image art = painted(looping_road(), "meadow", 1);
    return art;
}

Image meadow_of_width(std::int64_t width) {
    return resized(meadow(), static_cast<int>(width), static_cast<int>(width * known_height_px / known_width_px));
}

void decode(benchmark::State& state) {
    const std::string file = encode_jpeg(meadow_of_width(state.range()));
    while (state.KeepRunning()) benchmark::DoNotOptimize(decode_image(file));
}

void analyse_and_route(benchmark::State& state) {
    const Image art = meadow_of_width(state.range());
    while (state.KeepRunning()) benchmark::DoNotOptimize(trace(art));
}

/// The middle guide is dragged across the whole picture, on the road and off it.
void reroute(benchmark::State& state) {
    const auto analysis = analyse_roads(meadow());
    Dice dice(1);
    while (state.KeepRunning()) {
        const std::array<Vec2, 3> guides{{{0, 455}, dice.in_box({known_width_px, known_height_px}), {960, 165}}};
        benchmark::DoNotOptimize(find_routes(*analysis, guides));
    }
}

BENCHMARK(decode)->Arg(known_width_px)->Arg(7680)->Unit(benchmark::kMillisecond);
BENCHMARK(analyse_and_route)->Arg(known_width_px)->Arg(7680)->Unit(benchmark::kMillisecond);
BENCHMARK(reroute)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace trackwright

BENCHMARK_MAIN();
