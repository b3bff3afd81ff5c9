#include "editor/formats/export/game_map.h"
#include "editor/formats/import/placing.h"
#include "runtime/base/base64.h"
#include "runtime/base/files.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_file.h"
#include "tests/formats/sample.h"
#include "tests/support/program.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {
namespace fs = std::filesystem;

using Export = WithSample;

TEST_F(Export, AManhattanRoadGivesItsCornersInEveryFrame) {
    const auto python = [&](const Coordinates& coordinates) {
        return make_export({level, {.format = "python", .route = "Route 1", .coordinates = coordinates}}).bytes;
    };
    EXPECT_EQ(python({}),
              "ROUTE_1 = [\n    (0, 100), (660, 100), (660, 260), (140, 260), (140, 420), (800, 420),\n]\n");
    const std::pair<Coordinates, std::string> starts[] = {
        {{.width = 400, .height = 1040}, "(0, 200), (330, 200),"},
        {{.height = 260}, "(0, 50), (330, 50),"},
        {{.y_up = true, .offset = {5, 1}}, "(5, 421), (665, 421),"},
        {{.width = 8, .y_up = true, .centred = true}, "(-4, 1.6), (2.6, 1.6),"},
        {{.units = GameUnits::fractions}, "(0, 0.19231), (0.825, 0.19231),"},
        {{.units = GameUnits::cells}, "(-0.5, 2), (16, 2),"},
        {{.units = GameUnits::cells, .y_up = true}, "(-0.5, 10), (16, 10),"},
        {{.reversed = true}, "(800, 420), (140, 420),"},
    };
    for (const auto& [coordinates, start] : starts) EXPECT_EQ(python(coordinates).substr(16, start.size()), start);
}

TEST_F(Export, PointsKeepTheToleranceOrTheSpacing) {
    const auto line = [&](const ExportSettings& settings) {
        return route_line({"", game_map(level, settings).routes[1].points});
    };
    EXPECT_LT(gap_between(line({.tolerance_px = 3}), route_line(level.routes[1])), 3.05);
    EXPECT_LT(2 * line({.tolerance_px = 3}).size(), line({}).size());
    const std::vector<Vec2> even = line({.coordinates = {.width = 400, .height = 1040}, .spacing_px = 5});
    for (std::size_t i = 1; i < even.size(); ++i) EXPECT_NEAR(distance(even[i - 1], even[i]), 5, 0.15);
    EXPECT_TRUE(refuses([&] { line({.spacing_px = 1e-6}); }, "limit of 200000 points"));
}

TEST_F(Export, ImportUndoesEveryFormatInEveryFrame) {
    const Coordinates frames[] = {{},
                                  {.width = 1000, .height = 600, .y_up = true, .offset = {7, -3}, .reversed = true},
                                  {.units = GameUnits::fractions, .centred = true},
                                  {.units = GameUnits::cells, .y_up = true}};
    for (const char* format : {"json", "csv", "svg", "tmx", "tmj", "godot4", "godot3", "phaser", "python", "javascript",
                               "csharp", "java", "cpp", "lua"}) {
        for (const Coordinates& coordinates : frames) {
            const std::string text = make_export({level, {.format = format, .coordinates = coordinates}}).bytes;
            const Level back = import_routes(level, read_drawing(text, "."), {coordinates, "", true}).level;
            ASSERT_EQ(back.routes.size(), 2) << text;
            for (const int i : {0, 1})
                EXPECT_LT(gap_between(route_line(back.routes[i]), route_line(level.routes[i])), 0.5) << text;
        }
    }
    for (const char* format : {"json", "csv", "svg", "tmx", "tmj", "phaser"}) {
        EXPECT_EQ(read_drawing(make_export({level, {.format = format}}).bytes, ".").routes[1].name, awkward_name);
    }
}

TEST_F(Export, ExportedArtShowsWhereMovedRoutesLie) {
    for (const char* format : {"svg", "tmx", "tmj", "godot4"}) {
        const Drawing drawing = load_drawing(export_to(format, format, {.width = 400, .centred = true}));
        const Level back = import_routes(level, drawing, {.replace = true}).level;
        EXPECT_LT(gap_between(route_line(back.routes[0]), route_line(level.routes[0])), 0.05) << format;
    }
    export_to("tmx", "up.tmx", {.y_up = true});
    EXPECT_EQ(load_image(scratch / "up_art_flipped.png").rgba[4 * 800 * 519], 0);
    EXPECT_EQ(base64("any carnal\xFF"), "YW55IGNhcm5hbP8=");
}

TEST_F(Export, ScratchListsAndBackdropFitTheStage) {
    export_to("scratch", "stage.txt");
    EXPECT_EQ(read_file(scratch / "stage_x.txt"), "-240\n156\n156\n-156\n-156\n240");
    EXPECT_EQ(read_file(scratch / "stage_y.txt"), "96\n96\n0\n0\n-96\n-96");
    const Image backdrop = load_image(scratch / "stage_backdrop.png");
    ASSERT_EQ(std::pair(backdrop.width, backdrop.height), std::pair(960, 720));
    EXPECT_EQ(backdrop.rgba[4 * 960 * 47 + 3], 0);
    EXPECT_EQ(backdrop.rgba[4 * 960 * 48 + 3], 255);
}

TEST_F(Export, MaskIsWhiteWhereCellsAreBuildable) {
    const Cells cells = derive_cells(level);
    const Image large = load_image(export_to("png", "large.png"));
    const Image small = load_image(export_to("png", "small.png", {.units = GameUnits::cells}));
    ASSERT_EQ(small.rgba.size(), 4 * cells.footing.size());
    for (std::size_t i = 0; i < cells.footing.size(); ++i) {
        const Vec2 at = cells.layout.centre(cells.layout.cell(i));
        EXPECT_EQ(small.rgba[4 * i], cells.footing[i] == Footing::buildable ? 255 : 0);
        EXPECT_EQ(large.rgba[static_cast<std::size_t>(4 * (at.y * 800 + at.x))], small.rgba[4 * i]);
    }
}

TEST_F(Export, ATileMapGivesTheWayThatEnemiesFind) {
    level.routes.clear();
    level.ground.tiles.assign(13, std::string(20, '.'));
    level.ground.tiles[1].replace(0, 4, "S===");
    level.ground.tiles[2][3] = 'E';
    EXPECT_EQ(make_export({level, {.format = "csv"}}).bytes,
              "route,x,y,width\nRoute 1,20,60,40\nRoute 1,140,60,40\nRoute 1,140,100,40\n");
}

TEST_F(Export, NeverReplacesALevelOrItsArt) {
    save_level(level, level_file);
    save_level(level, scratch / "other.json");
    fs::create_symlink(level.art.path, scratch / "alias.png");
    for (const char* name : {"level.json", "other.json", "map.png", "alias.png"}) {
        const ExportSettings settings{.format = "png", .path = scratch / name};
        EXPECT_TRUE(
            refuses([&] { export_level(level, level_file, settings, Replacing::any_file); }, "will not replace it"));
    }
    fs::rename(level.art.path, scratch / "out_art.png");
    level.art.path = scratch / "out_art.png";
    EXPECT_TRUE(refuses([&] { export_to("tmx", "out.tmx"); }, "out_art.png: the result is made from this file"));
}

TEST_F(Export, ReplacesOnlyItsOwnFiles) {
    write_file(scratch / "game_y.txt", "precious");
    EXPECT_THROW(export_to("scratch", "game.txt"), FileInTheWay);
    EXPECT_FALSE(fs::exists(scratch / "game.txt") || fs::exists(scratch / "game_x.txt"));
    fs::create_symlink(scratch / "game_y.txt", scratch / "linked_x.txt");
    EXPECT_TRUE(refuses([&] { export_to("scratch", "linked.txt"); }, "this is a link"));
    EXPECT_EQ(read_file(scratch / "game_y.txt"), "precious");

    const std::string first = read_file(export_to("csv", "points.csv"));
    EXPECT_NE(read_file(export_to("csv", "points.csv", {.y_up = true})), first);
    write_file(scratch / "points.csv", "changed by hand");
    EXPECT_THROW(export_to("csv", "points.csv"), FileInTheWay);
}

TEST_F(Export, RepeatsOnlyWhatThisUserExportedByHand) {
    level.exports = {{.format = "csv", .path = scratch / "game/points.csv", .on_save = true}};
    EXPECT_EQ(repeat_exports(level, level_file).failures.size(), 1);
    EXPECT_FALSE(fs::exists(scratch / "game"));
    export_level(level, level_file, level.exports[0]);
    level.routes[0].name = "Renamed";
    EXPECT_EQ(repeat_exports(level, level_file).report.files.size(), 1);
    EXPECT_NE(read_file(scratch / "game/points.csv").find("Renamed"), std::string::npos);

    EXPECT_EQ(repeat_exports(level, scratch / "stranger.json").failures.size(), 1);
    level.exports[0].format = "python";
    EXPECT_EQ(repeat_exports(level, level_file).failures.size(), 1);
    level.exports[0].format = "csv";
    fs::rename(scratch / "game", scratch / "elsewhere");
    fs::create_directory_symlink(scratch / "elsewhere", scratch / "game");
    EXPECT_EQ(repeat_exports(level, level_file).failures.size(), 1);
}

TEST_F(Export, CommandPrintsRemembersAndRefuses) {
    save_level(level, level_file);
    const auto run = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"export", level_file});
        return run_trackwright(words);
    };
    EXPECT_TRUE(run({"--to", "lua", "-o", "-", "--size", "400x", "--offset", "-1,0"})
                    .out.starts_with("local route_1 = {\n    {x = -1, y = 50},"));
    const std::string out = scratch / "out.csv";
    write_file(out, "mine");
    EXPECT_NE(run({"--to", "csv", "-o", out}).err.find("add --force"), std::string::npos);
    EXPECT_EQ(run({"--to", "csv", "-o", out, "--y-up", "--remember", "--force"}).exit_code, 0);
    const std::string written = read_file(out);
    fs::remove(out);
    EXPECT_EQ(run({}).exit_code, 0);
    EXPECT_EQ(read_file(out), written);
    for (const std::vector<std::string>& words : {std::vector<std::string>{"--to", "godot", "-o", "-"},
                                                  {"--to", "png", "-o", "-"},
                                                  {"--to", "csv", "-o", "-", "--size", "big"},
                                                  {"--to", "csv", "-o", "-", "--tolerance", "nan"},
                                                  {"--to", "csv", "-o", "-", "--route", "Nowhere"}}) {
        EXPECT_EQ(run(words).exit_code, 2) << words.back();
    }
}

TEST_F(Export, ImportCommandChangesALevelOnlyWhenTold) {
    save_level(level, level_file);
    write_file(scratch / "list.py", "path = [(0, 5), (500, 300)]");
    EXPECT_EQ(run_trackwright({"import", scratch / "list.py", "-o", level_file}).exit_code, 2);
    EXPECT_EQ(run_trackwright({"import", scratch / "list.py", "-o", level.art.path, "--replace"}).exit_code, 2);
    EXPECT_EQ(load_level(level_file), level);
    EXPECT_EQ(run_trackwright({"import", scratch / "list.py", "-o", level_file, "--add"}).out,
              "\"path\": 2 nodes, from 0,5 to 500,300\n");
    EXPECT_EQ(
        run_trackwright({"import", export_to("waves", "waves.csv"), "--waves", "-o", level_file, "--add"}).exit_code,
        0);
    EXPECT_EQ(load_level(level_file).routes.size(), 3);
    EXPECT_EQ(load_level(level_file).waves.size(), 2 * level.waves.size());
    EXPECT_EQ(run_trackwright({"import", export_to("godot4", "scene.tscn"), "-o", scratch / "new.json"}).exit_code, 0);
    EXPECT_EQ(load_level(scratch / "new.json").art.path, scratch / "scene_art.png");
}

}  // namespace
}  // namespace trackwright
