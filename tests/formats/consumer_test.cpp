// Other programs load our files, and print a line of "x y" pairs for each route.
#include <sstream>

#include "editor/formats/import/drawing.h"
#include "runtime/base/files.h"
#include "tests/formats/sample.h"
#include "tests/support/program.h"

namespace trackwright {
namespace {

class Consumer : public WithSample {
protected:
    Consumer() {
        for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            settings_.push_back(folder + ("=" + scratch.path().string()));
    }

    /// With its settings kept out of the user's folders.
    ProgramResult run(std::vector<std::string> words) const {
        words.insert(words.begin(), settings_.begin(), settings_.end());
        ProgramResult result = run_program(words);
        EXPECT_EQ(result.exit_code, 0) << result.out << result.err;
        return result;
    }

    void expect_routes(const ProgramResult& result) const {
        std::istringstream lines(result.out);
        std::size_t count = 0;
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("route ")) continue;
            std::istringstream numbers(line.substr(6));
            std::vector<Vec2> points;
            for (Vec2 point; numbers >> point.x >> point.y;) points.push_back(point);
            EXPECT_LT(gap_between(points, route_line(level.routes.at(count++))), 0.5);
        }
        EXPECT_EQ(count, level.routes.size()) << result.out << result.err;
    }

    std::string list_in(const std::string& format) const { return make_export({level, {.format = format}}).bytes; }

private:
    std::vector<std::string> settings_{"timeout", "120", "env"};
};

std::string script(const std::string& name) { return source_path("tests/formats/consumers") / name; }

TEST_F(Consumer, TiledLoadsBothKindsOfMap) {
    for (const std::string from : {"tmx", "tmj"}) {
        const std::string to = from == "tmx" ? "json" : "tmx";
        const std::string saved = scratch / ("saved." + to);
        run({"xvfb-run", "-a", "tiled", "--export-map", to, export_to(from, "map." + from), saved});
        const Drawing drawing = load_drawing(saved);
        ASSERT_EQ(drawing.routes.size(), 2);
        for (const int i : {0, 1})
            EXPECT_LT(gap_between(route_line(drawing.routes[i]), route_line(level.routes[i])), 0.5);
        EXPECT_EQ(drawing.routes[1].name, awkward_name);
        EXPECT_EQ(drawing.routes[1].nodes[0].width_px, 30);
        EXPECT_EQ(drawing.backdrops.at(0).file_size_px, level.art.size());
        EXPECT_EQ(read_file(saved).find("visible=\"0\""), std::string::npos);
    }
}

TEST_F(Consumer, Godot3WalksTheRoutes) {
    write_file(scratch / "game/project.godot", "config_version=4\n");
    export_to("godot3", "game/level.tscn");
    // Headless, as an editor, to import the picture as it would for a user.
    run({"godot3-server", "--path", scratch / "game", "--editor", "--quit"});
    const ProgramResult result = run({"godot3-server", "--path", scratch / "game", "--script", script("godot3.gd")});
    expect_routes(result);
    EXPECT_NE(result.out.find("name " + awkward_name + "\n"), std::string::npos) << result.out;
    EXPECT_NE(result.out.find("art (0, 0, 800, 520)"), std::string::npos) << result.out;
}

TEST_F(Consumer, PhaserWalksItsPathsAndReadsTheTiledMap) {
    expect_routes(run({"node", script("phaser.cjs"), export_to("phaser", "path.json")}));
    expect_routes(run({"node", script("phaser.cjs"), export_to("tmj", "map.tmj")}));
}

TEST_F(Consumer, ScriptingLanguagesRunTheirLists) {
    expect_routes(
        run({"/usr/bin/python3", "-c",
             list_in("python") + "for r in ROUTE_1, ROUTE_1_1_X_B: print('route', *(n for p in r for n in p))"}));
    expect_routes(
        run({"node", "-e",
             list_in("javascript") +
                 "for (const r of [route1, route11XB]) console.log('route', ...r.flatMap(p => [p.x, p.y]))"}));
    expect_routes(run({"lua5.4", "-e",
                       list_in("lua") + "for _, r in ipairs{route_1, route_1_1_x_b} do io.write('route') "
                                        "for _, p in ipairs(r) do io.write(' ', p.x, ' ', p.y) end print() end"}));
}

TEST_F(Consumer, CppCompilesItsList) {
    write_file(scratch / "list.cpp", "#include <cstdio>\n" + list_in("cpp") + R"(
        void show(auto& r) { printf("route"); for (auto& p : r) printf(" %f %f", p[0], p[1]); puts(""); }
        int main() { show(route_1); show(route_1_1_x_b); })");
    run({"c++", "-std=c++20", "-Wall", "-Wconversion", "-Werror", scratch / "list.cpp", "-o", scratch / "list"});
    expect_routes(run({scratch / "list"}));
}

}  // namespace
}  // namespace trackwright
