#include "tracer/levels/trace_files.h"

#include <fmt/core.h>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/level_file.h"
#include "runtime/level/new_level.h"
#include "tracer/levels/retrace.h"
#include "tracer/overlay/overlay.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

namespace fs = std::filesystem;

fs::path stage_file(const fs::path& folder, TraceStage stage) {
    return folder / fmt::format("{}-{}.png", static_cast<int>(stage) + 1, stage_name(stage));
}

std::vector<Output> pictures_of(const TraceJob& job, Image art, const TracedLevel& traced,
                                const RoadAnalysis& analysis) {
    std::vector<Output> pictures;
    const auto add = [&](const fs::path& path, const Image& image) {
        pictures.push_back({path, encode_for(image, path)});
    };
    if (!job.overlay.empty()) add(job.overlay, draw_overlay(std::move(art), traced.level, traced.trace.warnings));
    if (job.stages_folder.empty()) return pictures;
    const std::vector<Vec2>& guides = traced.trace.routes.empty() ? job.guides : traced.trace.routes.front().guides;
    for (const TraceStage stage : trace_stages)
        add(stage_file(job.stages_folder, stage), stage_view(analysis, stage, guides));
    return pictures;
}

/// A guide may lie outside the picture, as a spawn often does, but not so far that it must be a slip.
void check_guides(const TraceJob& job, const Image& art) {
    for (const Vec2 guide : job.guides) {
        if (std::abs(guide.x - art.width / 2.0) <= art.width && std::abs(guide.y - art.height / 2.0) <= art.height)
            continue;
        throw InputError(job.input.string(), fmt::format("the guide {},{} is far outside the picture, which is {} x {}",
                                                         guide.x, guide.y, art.width, art.height));
    }
}

std::optional<Level> level_at_output(const TraceJob& job) {
    if (!holds_data(job.level)) return std::nullopt;
    if (is_picture_file(job.level))
        throw InputError(job.level.string(), "this is a picture; name a level file to write");
    try {
        return load_level(job.level);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}\nIt is not a level that can be updated, so it is left alone.", error.what()));
    }
}

/// The level whose work the new trace must keep, if there is one.
std::optional<Level> level_to_update(const TraceJob& job, std::optional<Level> given, const Image& art,
                                     std::vector<std::string>& notes) {
    std::optional<Level> old = level_at_output(job);
    if (given) {
        if (!old || same_file(job.input, job.level) || !has_hand_work(*old)) return given;
        throw InputError(job.level.string(),
                         "this level has its own edits, waves or rules; choose another name, or delete it");
    }
    if (!old) return std::nullopt;
    const bool guided = old->tracing.lanes > 0 ||
                        std::ranges::any_of(old->routes, [](const Route& route) { return !route.guides.empty(); });
    const bool same_art =
        same_file(old->art.path, job.input) && old->art.width == art.width && old->art.height == art.height;
    if (!has_hand_work(*old) && (!same_art || (!guided && !job.guides.empty()))) {
        notes.push_back(job.level.string() + " had no edits, waves or rules of its own, so it is made afresh.");
        return std::nullopt;
    }
    notes.push_back(job.level.string() + " is updated: its guides, strokes, waves and rules are kept.");
    old->art.path = fs::absolute(job.input).lexically_normal().string();
    return old;
}

Level with_requests(Level level, const TraceJob& job, const Image& art) {
    if (level.art.width != art.width || level.art.height != art.height) {
        throw InputError(
            fmt::format("the level was made for a picture of {} x {}, but {} is {} x {}; trace it into a new file",
                        level.art.width, level.art.height, level.art.path, art.width, art.height));
    }
    level.tracing.lanes = job.lanes.value_or(level.tracing.lanes);
    for (Route& route : level.routes) route.edited = route.edited && !job.discard_edits;
    if (job.guides.empty()) return level;
    if (level.routes.empty()) level.routes.push_back({.name = unused_route_name({})});
    Route& first = level.routes.front();
    if (first.edited)
        throw InputError(in_quotes(first.name) + " was edited by hand; add --discard-edits to trace it again");
    first.guides = job.guides;
    return level;
}

TracedLevel traced_afresh(const TraceJob& job, const Image& art, const RoadAnalysis& analysis) {
    TracedLevel result{.trace = trace(art, analysis, {.guides = job.guides, .lanes = job.lanes.value_or(0)})};
    if (job.level.empty() && job.overlay.empty()) return result;
    result.level = traced_level(art, job.input.string(), result.trace.routes);
    result.level.tracing.lanes = job.lanes.value_or(0);
    return result;
}

}  // namespace

TraceOutcome trace_files(const TraceJob& job) {
    std::optional<Level> level;
    if (job.input.extension() == ".json" && !is_picture_file(job.input)) level = load_level(job.input);
    const std::string level_name = (level ? job.input : job.level).string();
    if (level && level->art.path.empty()) throw InputError(level_name, "this level has no picture to trace");
    const fs::path art_path = level ? fs::path(level->art.path) : job.input;
    Image art = load_image(art_path);
    check_guides(job, art);
    std::vector<std::string> notes;
    level = level_to_update(job, std::move(level), art, notes);
    if (level) level = naming(level_name, [&] { return with_requests(*level, job, art); });

    const auto analysis = analyse_roads(art, level ? std::span(level->tracing.strokes) : std::span<RoadStroke>());
    TracedLevel traced = level ? retrace(*level, art, *analysis) : traced_afresh(job, art, *analysis);
    const std::vector<Route>& routes = traced.trace.routes;
    if (!job.guides.empty() && !routes.empty() && polyline_length(flatten(routes.front().nodes).points) < 1) {
        throw InputError("--through", "the spawn and the exit are one place, with no road there to lap");
    }
    const std::vector<Output> pictures = pictures_of(job, std::move(art), traced, *analysis);
    std::vector<fs::path> inputs{job.input, job.level};
    if (level) std::ranges::copy(files_used_by(*level), std::back_inserter(inputs));
    check_outputs(pictures, inputs, job.replacing);
    if (!job.level.empty() && !routes.empty()) save_level(traced.level, job.level);
    for (const Output& picture : pictures) write_output(picture);
    notes.insert(notes.end(), traced.notes.begin(), traced.notes.end());
    return {std::move(traced.trace), std::move(notes)};
}

}  // namespace trackwright
