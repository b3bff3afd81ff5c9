#include <fmt/format.h>

#include "editor/formats/export/exported_art.h"
#include "editor/formats/table/table.h"
#include "editor/formats/table/wave_table.h"
#include "editor/formats/writers/writers.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

constexpr Vec2 stage_size{480, 360};
constexpr int backdrop_density = 2;  ///< Scratch keeps two bitmap pixels to a step.

ExportSettings on_the_stage(ExportSettings settings, const Art& art) {
    Coordinates& coordinates = settings.coordinates;
    if (coordinates.units != GameUnits::pixels) return settings;
    coordinates.centred = coordinates.y_up = true;
    if (coordinates.width == 0 && coordinates.height == 0) {
        coordinates.width = art.width * std::min(stage_size.x / art.width, stage_size.y / art.height);
    }
    return settings;
}

/// The whole stage, so that Scratch neither scales nor moves it.
Image backdrop(Image original, const GameMap& map) {
    const Image art = art_at_size(std::move(original), map.size * backdrop_density);
    const auto pixels = [](double steps) { return static_cast<int>(std::lround(steps * backdrop_density)); };
    Image stage{pixels(stage_size.x), pixels(stage_size.y)};
    stage.rgba.resize(std::size_t{4} * stage.width * stage.height);
    const int left = pixels(stage_size.x / 2 + map.corner.x);
    const int top = pixels(stage_size.y / 2 - map.corner.y - map.size.y);
    for (int y = std::max(top, 0); y < std::min(top + art.height, stage.height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + art.width, stage.width); ++x) {
            std::copy_n(&art.rgba[4 * ((y - top) * art.width + x - left)], 4, &stage.rgba[4 * (y * stage.width + x)]);
        }
    }
    return stage;
}

/// With no final line end, which would be one more item.
template <class Line>
std::string scratch_list(const GameRoute& route, Line line) {
    std::string text;
    for (const Node& point : route.points) text += (text.empty() ? "" : "\n") + line(point.at);
    return text;
}

}  // namespace

Exported write_csv(const ExportJob& job) {
    const GameMap map = game_map(job.level, job.settings);
    std::string text = "route,x,y,width\n";
    for (const GameRoute& route : map.routes) {
        const std::string name = text_cell(route.name);
        for (const Node& point : route.points) {
            text += fmt::format("{},{},{}\n", name, map.text(point.at, ","), map.text(point.width_px));
        }
    }
    return {text};
}

Exported write_waves(const ExportJob& job) { return {waves_table(job.level.waves, ',')}; }

Exported write_scratch(const ExportJob& job) {
    const GameMap map = game_map(job.level, on_the_stage(job.settings, job.level.art));
    Exported exported{scratch_list(map.routes.front(), [&](Vec2 at) { return map.text(at, ","); })};
    for (std::size_t i = 0; i < map.routes.size(); ++i) {
        const std::string number = i == 0 ? "" : std::to_string(i + 1);
        exported.side_files.push_back(
            {"_x" + number + ".txt", scratch_list(map.routes[i], [&](Vec2 at) { return map.text(at.x); })});
        exported.side_files.push_back(
            {"_y" + number + ".txt", scratch_list(map.routes[i], [&](Vec2 at) { return map.text(at.y); })});
    }
    if (!map.in_pixels) return exported;
    if (std::optional<Image> art = art_for(job, exported)) {
        exported.side_files.push_back({"_backdrop.png", encode_png(backdrop(std::move(*art), map))});
    }
    return exported;
}

}  // namespace trackwright
