// The real program in a real window, worked by xdotool and judged by its title, its pixels and its files.
#include <gtest/gtest.h>

#include <csignal>
#include <optional>
#include <thread>

#include "runtime/base/input_error.h"
#include "runtime/level/level_file.h"
#include "runtime/sim/replay.h"
#include "tests/editor/desk.h"
#include "tests/support/program.h"
#include "tests/support/virtual_screen.h"

namespace trackwright {
namespace {

constexpr std::uint32_t panel_colour = 0x1b1f27;
constexpr std::uint32_t spawn_colour = 0x3fd0a4;

/// The words of `script`, as xdotool's chained commands.
void xdotool(const std::string& script) {
    ASSERT_EQ(run_program({"sh", "-c", "exec xdotool " + script}).exit_code, 0) << script;
}

void enter_text(const std::string& text) {
    ASSERT_EQ(run_program({"xdotool", "type", "--delay", "1", text}).exit_code, 0);
    xdotool("key Return");
}

bool title_becomes(const std::string& title) {
    return eventually([&] {
        return run_program({"xdotool", "search", "--classname", "trackwright", "getwindowname"}).out ==
               title + " - Trackwright\n";
    });
}

/// What the recovery copy holds, which is the editor's level while that is unsaved.
std::optional<Level> unsaved_level() {
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(user_data_folder() / "recovery", no_folder)) {
        try {
            if (entry.path().extension() == ".json") return load_level(entry.path());
        } catch (const InputError&) {
            return std::nullopt;  // It was being replaced.
        }
    }
    return std::nullopt;
}

class RealWindow : public testing::Test {
protected:
    RealWindow() { save_image(plain_art(), art); }

    void launch(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), program_path().string());
        program.emplace(arguments);
    }
    void save_small_level() const {
        Level level = small_level();
        level.art.path = art.string();
        save_level(level, file);
    }
    /// Where the art is, once a whole frame of it has been painted.
    Bounds shown_map() const {
        Bounds map;
        EXPECT_TRUE(eventually([&] {
            map = screen.find(plain_grass);
            return std::abs((map.high.x - map.low.x) / (map.high.y - map.low.y) - 800.0 / 520) < 0.02;
        }));
        return map;
    }
    static std::string move_to(const Bounds& map, Vec2 at) {
        const Vec2 on_screen = map.low + at * ((map.high.x - map.low.x) / 800);
        return " mousemove " + std::to_string(std::lround(on_screen.x)) + " " +
               std::to_string(std::lround(on_screen.y)) + " ";
    }

    ScratchUserData user_data;
    ScratchFolder folder;
    std::filesystem::path art = folder / "art.png";
    std::filesystem::path file = folder / "art.json";
    VirtualScreen screen;
    std::optional<Child> program;
};

TEST_F(RealWindow, OpenArtMoveAGuidePlayBuildStopUndoSaveAndReopen) {
    launch({});
    ASSERT_TRUE(eventually([&] { return screen.shows(panel_colour); }));
    xdotool("mousemove 640 20 key ctrl+o");
    enter_text(art.string());
    Level traced;
    ASSERT_TRUE(eventually([&] { return !(traced = unsaved_level().value_or(Level())).routes.empty(); }));

    const Bounds map = shown_map();
    const Vec2 middle{400, 260};
    xdotool(move_to(map, traced.routes[0].nodes.back().at) + "mousedown 1" + move_to(map, middle) + "mouseup 1");
    ASSERT_TRUE(
        eventually([&] { return distance(unsaved_level().value_or(traced).routes[0].nodes.back().at, middle) < 15; }));

    xdotool("key F5");
    ASSERT_TRUE(title_becomes("*art (playing)"));
    ASSERT_TRUE(eventually([&] { return shown_map().low != map.low; }));
    xdotool("key 1" + move_to(shown_map(), {420, 180}) + "click 1 key ctrl+shift+p");
    enter_text("save the replay");
    enter_text((folder / "run.json").string());
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "run.json"); }));
    EXPECT_EQ(run_replay(compile_game(*unsaved_level()), load_replay(folder / "run.json")).world.towers.size(), 1U);

    xdotool("key F5 key ctrl+z key ctrl+s key Return");
    ASSERT_TRUE(title_becomes("art.json"));
    EXPECT_TRUE(load_level(file) == traced);
    xdotool("key ctrl+q");
    ASSERT_TRUE(eventually([&] { return program->exit_code() == 0; }));
    EXPECT_FALSE(unsaved_level());

    launch({file.string()});
    ASSERT_TRUE(title_becomes("art.json"));
    EXPECT_EQ(shown_map().low, map.low);
    EXPECT_TRUE(eventually([&] { return screen.shows(spawn_colour); }));
}

TEST_F(RealWindow, WorkSurvivesABadFileAQuitByMistakeAndAKill) {
    save_small_level();
    write_file(folder / "broken.json", "{");
    launch({file.string()});
    ASSERT_TRUE(title_becomes("art.json"));
    xdotool("mousemove 640 20 key ctrl+o");
    enter_text("broken.json");
    xdotool("key ctrl+r key ctrl+q key Escape key F5");
    ASSERT_TRUE(title_becomes("*art.json (playing)"));
    ASSERT_TRUE(eventually([] { return unsaved_level().has_value(); }));
    program->stop(SIGKILL);
    EXPECT_EQ(load_level(file).routes, small_level().routes);

    launch({file.string()});
    ASSERT_TRUE(title_becomes("art.json"));
    xdotool("key Return");
    ASSERT_TRUE(title_becomes("*art.json"));
    xdotool("key ctrl+s");
    ASSERT_TRUE(title_becomes("art.json"));
    EXPECT_EQ(load_level(file).routes[0].nodes, reversed(small_level().routes[0].nodes));
}

TEST_F(RealWindow, AnIdleEditorSleepsAndPlayOpensAlone) {
    save_small_level();
    launch({file.string()});
    shown_map();
    EXPECT_TRUE(eventually([&] {
        const double before_s = program->cpu_time_s();
        std::this_thread::sleep_for(std::chrono::milliseconds(700));
        return program->cpu_time_s() - before_s < 0.002;
    }));
    launch({"play", file.string()});
    ASSERT_TRUE(title_becomes("Untitled"));
    shown_map();
    xdotool("mousemove 640 20 key ctrl+q");
    EXPECT_TRUE(eventually([&] { return program->exit_code() == 0; }));
}

TEST_F(RealWindow, SavingTakesInAnAccentedNameThatIsStillBeingTyped) {
    save_small_level();
    xdotool("key Shift_L");  // Until its first key, the test keyboard does not take a layout.
    ASSERT_EQ(run_program({"setxkbmap", "fr"}).exit_code, 0);
    launch({file.string()});
    ASSERT_TRUE(title_becomes("art.json"));
    const std::string name_field = "mousemove 1180 270";
    xdotool(name_field + " click 1 key eacute t dead_circumflex e ctrl+s");
    EXPECT_TRUE(eventually([&] { return load_level(file).routes[0].name == "étê"; }));
}

TEST_F(RealWindow, AReplayIsFoundByPartOfItsNameAndOpensAsAPlaytest) {
    save_small_level();
    save_replay({}, folder / "evening.json");
    launch({file.string()});
    ASSERT_TRUE(title_becomes("art.json"));
    xdotool("mousemove 640 20 key ctrl+o key n i n Down Return");
    EXPECT_TRUE(title_becomes("art.json (playing)"));
}

TEST_F(RealWindow, DeleteInTheGameLeavesSelectedNodesAlone) {
    save_small_level();
    launch({file.string()});
    ASSERT_TRUE(title_becomes("art.json"));
    xdotool("mousemove 640 20 key ctrl+a F5 Delete ctrl+s ctrl+q");
    ASSERT_TRUE(eventually([&] { return program->exit_code() == 0; }));
    EXPECT_EQ(load_level(file).routes, small_level().routes);
}

TEST(NoWindow, ABadFileOrAMissingDisplayIsExitTwoWithTheCause) {
    const ScratchFolder folder;
    const std::string file = (folder / "level.json").string();
    const auto run = [&](const std::string& command) {
        const ProgramResult result = run_program(
            {"sh", "-c", "unset DISPLAY WAYLAND_DISPLAY; exec \"$0\" " + command + " \"$1\"", program_path(), file});
        EXPECT_EQ(result.exit_code, 2);
        return result.err;
    };
    for (const char* command : {"", "play"})
        EXPECT_NE(run(command).find("level.json: no such file"), std::string::npos);
    save_level(small_level(), file);
    for (const char* command : {"", "play"}) EXPECT_NE(run(command).find("no display"), std::string::npos);
}

}  // namespace
}  // namespace trackwright
