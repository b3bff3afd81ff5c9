#include <thread>
#include <tuple>

#include "editor/files/art_watcher.h"
#include "editor/files/level_keeper.h"
#include "editor/formats/export/delivery.h"
#include "editor/formats/import/placing.h"
#include "editor/lab/difficulty_survey.h"
#include "editor/model/playtest.h"
#include "editor/overlay/level_overlay.h"
#include "runtime/level/level_file.h"
#include "tests/bench/product/operations.h"
#include "tests/editor/desk.h"
#include "tracer/check/art_check.h"

namespace trackwright {
namespace {

constexpr int frames = 60;

void show_art(Desk& desk) {
    ArtWatcher watcher;
    watcher.update(desk);
    watcher.wait();
    watcher.update(desk);
    require(desk.art != nullptr, watcher.failure);
}

/// What the canvas works out again after each change.
void redraw(Desk& desk) {
    require(!level_shapes(desk.level()).routes.empty(), "the route has gone");
    desk.document.release_replaced();
}

double slowest_frame(const std::function<void(int)>& frame) {
    double slowest = 0;
    for (int i = 0; i < frames; ++i) slowest = std::max(slowest, milliseconds_of([&] { frame(i); }));
    return slowest;
}

double slowest_drag_frame(Desk& desk, ToolKind tool, Vec2 from) {
    desk.tools.choose(tool);
    desk.tools.point({.at = from, .down = true});
    const double slowest = slowest_frame([&](int i) {
        desk.tools.point({.at = from + Vec2{2, 1} * (i + 1), .down = i + 1 < frames});
        redraw(desk);
    });
    require(desk.document.modified(), "the drag changed nothing");
    return slowest;
}

Vec2 middle_node(const Desk& desk) { return desk.nodes()[desk.nodes().size() / 2].at; }

double open_level(const Inputs& inputs) {
    return milliseconds_of([&] {
        Desk desk(read_opening(inputs.level()).level);
        show_art(desk);
        redraw(desk);
    });
}

double trace_picture(const Inputs& inputs) {
    return milliseconds_of([&] {
        const Opening opening = read_opening(inputs.art());
        Desk desk(opening.level);
        desk.art = opening.untraced_art;
        desk.tools.tracing.request_for_last_edit(desk);
        desk.tools.tracing.finish(desk);
        redraw(desk);
    });
}

double trace_after_stroke(Desk& desk) {
    show_art(desk);
    desk.tools.tracing.finish(desk);
    desk.tools.choose(ToolKind::road_brush);
    return milliseconds_of([&] {
        desk.drag({middle_node(desk)}, {middle_node(desk) + Vec2{30, 0}});
        desk.tools.tracing.finish(desk);
        redraw(desk);
    });
}

double find_problems(Desk& desk) {
    show_art(desk);
    desk.tools.tracing.finish(desk);
    return milliseconds_of([&] { std::ignore = check_level(desk.level(), desk.art.get(), desk.roads.get()); });
}

double undo_edits(Desk& desk) {
    for (int i = 0; i < frames; ++i) desk.document.edit("Nudge", [](Level& level) { ++level.routes[0].nodes[1].at.x; });
    return slowest_frame([&](int /*frame*/) {
        desk.document.undo();
        redraw(desk);
    });
}

void poll_until(const std::function<bool()>& done) {
    while (!done()) std::this_thread::sleep_for(std::chrono::microseconds(200));
}

void catch_up(Playtest& playtest, Desk& desk) {
    poll_until([&] {
        playtest.follow(desk);
        return !playtest.busy();
    });
    require(playtest.fault().empty(), playtest.fault());
}

/// At the end of the level's proof.
std::unique_ptr<Playtest> finished_run(Desk& desk) {
    auto playtest = std::make_unique<Playtest>(desk.document);
    playtest->prepare(desk.document, [](const std::shared_ptr<const Game>& game, Cancellation /*cancellation*/) {
        return Cue{Timeline(game, *game->level.proof), game->level.proof->ticks};
    });
    catch_up(*playtest, desk);
    return playtest;
}

double play_frames(Desk& desk) {
    const std::unique_ptr<Playtest> playtest = finished_run(desk);
    playtest->seek(playtest->timeline().waves().back().started_at + 15 * ticks_per_second);
    playtest->player.paused = false;
    const Viewport viewport{{{0, 0}, {1280, 720}}};
    const Stage stage{viewport, fitted_camera(desk.level().art.size(), viewport)};
    DrawList list;
    return slowest_frame([&](int /*frame*/) {
        playtest->run_for(tick_s);
        list.clear();
        draw_map(list, playtest->player, stage);
        draw_hud(list, playtest->player, stage);
    });
}

double scrub(Desk& desk) {
    const std::unique_ptr<Playtest> playtest = finished_run(desk);
    return slowest_frame([&](int i) { playtest->seek(playtest->timeline().end_tick() / frames * i); });
}

double edit_live(Desk& desk) {
    const std::unique_ptr<Playtest> playtest = finished_run(desk);
    return milliseconds_of([&] {
        desk.document.edit("Range", [](Level& level) { level.rules.towers[0].attack.range += 1; });
        catch_up(*playtest, desk);
    });
}

double first_curve(Desk& desk) {
    DifficultySurvey survey;
    return milliseconds_of([&] {
        poll_until([&] {
            survey.update(desk.document, "");
            require(survey.fault().empty(), survey.fault());
            return survey.is_current();
        });
    });
}

Operation on_level(const std::string& name, const std::function<double(Desk&)>& run) {
    return {"editor: " + name, [=](const Inputs& inputs) {
                Desk desk(load_level(inputs.level()));
                desk.path = inputs.file("saved.json");
                return run(desk);
            }};
}

double export_to(Desk& desk, const ExportFormat& format, std::filesystem::path& file) {
    file = desk.path.parent_path() / ("editor-" + std::string(format.name) + std::string(format.extension));
    const ExportSettings settings{.format = std::string(format.name), .path = file.string()};
    return milliseconds_of([&] { export_level(desk.level(), desk.path, settings); });
}

double import_from(Desk& desk, const ExportFormat& format) {
    std::filesystem::path file;
    export_to(desk, format, file);
    return milliseconds_of([&] {
        desk.document.edit("Import", [&](Level& level) { level = import_routes(level, load_drawing(file), {}).level; });
        redraw(desk);
    });
}

}  // namespace

std::vector<Operation> editor_operations() {
    std::vector<Operation> all{
        {"editor: open", open_level},
        {"editor: trace", trace_picture},
        on_level("trace after a stroke", trace_after_stroke),
        on_level("find problems", find_problems),
        on_level("drag a node, a frame",
                 [](Desk& desk) { return slowest_drag_frame(desk, ToolKind::nodes, middle_node(desk)); }),
        on_level("paint ground, a frame",
                 [](Desk& desk) { return slowest_drag_frame(desk, ToolKind::ground_brush, {100, 40}); }),
        on_level("undo", undo_edits),
        on_level("save", [](Desk& desk) { return milliseconds_of([&] { LevelKeeper().save(desk, desk.path); }); }),
        on_level("start to play",
                 [](Desk& desk) { return milliseconds_of([&] { const Playtest run(desk.document); }); }),
        on_level("play, a frame", play_frames),
        on_level("scrub", scrub),
        on_level("live edit", edit_live),
        on_level("first curve", first_curve),
    };
    for (const ExportFormat& format : export_formats()) {
        const std::string name(format.name);
        all.push_back(on_level("export " + name, [&format](Desk& desk) {
            std::filesystem::path file;
            return export_to(desk, format, file);
        }));
        if (holds_routes(name))
            all.push_back(on_level("import " + name, [&format](Desk& desk) { return import_from(desk, format); }));
    }
    return all;
}

}  // namespace trackwright
