// bench_art [PICTURE]...: decoding is timed on the pictures given, or else on the meadow as PNG and as JPEG.
#include <benchmark/benchmark.h>
#include <stb/stb_image.h>

#include "runtime/level/level_file.h"
#include "tests/support/places.h"
#include "tracer/ground/blocked_ground.h"
#include "tracer/lanes/lanes.h"
#include "tracer/paint/paint.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

template <class Work>
void add(const char* name, const Work& work) {
    const auto run = [work](benchmark::State& state) {
        while (state.KeepRunning()) benchmark::DoNotOptimize(work());
    };
    benchmark::RegisterBenchmark(name, run)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

void add_decoding(const std::vector<std::string>& files) {
    add("decode", [=] {
        int rows = 0;
        for (const std::string& bytes : files) rows += decode_image(bytes).height;
        return rows;
    });
    add("decode_by_stb_image", [=] {
        int width = 0;
        int height = 0;
        for (const std::string& bytes : files) {
            stbi_image_free(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                                  static_cast<int>(bytes.size()), &width, &height, nullptr, 4));
        }
        return height;
    });
}

void add_all(std::span<char*> pictures) {
    const Level meadow = load_level(source_path("maps/sources/meadow.json"));
    const Image art = paint(meadow).image;
    const Image track = load_image(source_path("maps/track.webp"));
    std::vector<std::string> files;
    for (const char* path : pictures) files.push_back(read_file(path, max_picture_file_bytes));
    add_decoding(files.empty() ? std::vector{encode_png(art), encode_jpeg(art)} : files);
    add("paint", [=] { return paint(meadow); });
    add("blocked_ground", [=] { return find_blocked_ground(art, meadow.routes); });
    add("lanes", [=] { return trace_lanes(track, 3); });
}

}  // namespace
}  // namespace trackwright

int main(int count, char** words) {
    benchmark::Initialize(&count, words);
    trackwright::add_all({words + 1, words + count});
    benchmark::RunSpecifiedBenchmarks();
}
