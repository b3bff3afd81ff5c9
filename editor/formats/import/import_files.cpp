#include "editor/formats/import/import_files.h"

#include "editor/formats/coordinates.h"
#include "editor/formats/table/wave_table.h"
#include "runtime/base/input_error.h"
#include "runtime/level/level_file.h"
#include "runtime/level/new_level.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

/// Empty when there is none yet. Any other file in its place fails to load, and so is safe too.
std::optional<Level> existing_level(const ImportJob& job, const std::string& things) {
    std::error_code error;
    if (!fs::exists(job.level, error) || fs::file_size(job.level, error) == 0) return std::nullopt;
    Level level = naming("will not write over it", [&] { return load_level(job.level); });
    if (job.add == job.settings.replace) {
        throw InputError(job.level.string(), "this level exists; choose either --add or --replace for its " + things);
    }
    return level;
}

Art art_in(const fs::path& path) {
    const Image image = load_image(path);
    return {absolute_name(path.string(), "."), image.width, image.height};
}

Level level_for(const ImportJob& job, const Drawing& drawing) {
    if (std::optional<Level> level = existing_level(job, "routes")) {
        if (!job.art.empty() && resolved(job.art) != resolved(level->art.path)) {
            throw InputError(job.level.string(), "this level has other art; leave out --art, or import to a new level");
        }
        return std::move(*level);
    }
    Level level = new_level(job.art.empty() ? art_of(drawing, job.settings.coordinates) : art_in(job.art), {});
    if (job.art.empty()) level.name = job.level.stem().string();
    return level;
}

}  // namespace

Imported snapped(Imported imported, const RoadAnalysis& roads) {
    for (Route& route : std::span(imported.level.routes).subspan(imported.first_route))
        route = snap_to_road(roads, route);
    return imported;
}

Imported import_route_file(const ImportJob& job) {
    check_settings({.coordinates = job.settings.coordinates});
    const Drawing drawing = naming(job.source_name, [&] { return read_drawing(job.source_bytes, job.folder); });
    const Level level = level_for(job, drawing);
    Imported imported = naming(job.source_name, [&] { return import_routes(level, drawing, job.settings); });
    if (job.snap) {
        if (level.art.path.empty()) throw InputError("--snap", "there is no picture to snap to; give one with --art");
        imported = snapped(std::move(imported), *analyse_roads(load_image(level.art.path), level.tracing.strokes));
    }
    save_level(imported.level, job.level);
    return imported;
}

Imported import_wave_file(const ImportJob& job) {
    std::optional<Level> level = existing_level(job, "waves");
    if (!level) throw InputError(job.level.string(), "no such level; waves go into one that exists");
    const std::vector<Wave> waves = naming(job.source_name, [&] { return waves_from_table(job.source_bytes, *level); });
    if (job.settings.replace) level->waves.clear();
    level->waves.insert(level->waves.end(), waves.begin(), waves.end());
    save_level(*level, job.level);
    return {std::move(*level)};
}

}  // namespace trackwright
