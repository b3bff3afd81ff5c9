#include "runtime/base/files.h"
#include "runtime/level/level_file.h"
#include "tests/support/places.h"
#include "tests/support/program.h"
#include "tests/tracer/sketch.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

class TraceCommand : public testing::Test {
protected:
    TraceCommand() { save_image(Sketch().road(zigzag).image, art); }

    static ProgramResult run(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "trace");
        return run_trackwright(std::move(arguments));
    }

    static testing::AssertionResult refused(const std::vector<std::string>& arguments, const std::string& words) {
        const ProgramResult result = run(arguments);
        if (result.exit_code == 2 && result.err.find(words) != std::string::npos) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "exit " << result.exit_code << ": " << result.err;
    }

    /// Traces the art into the level, and gives that a wave of its own.
    Level designed_level() {
        EXPECT_EQ(run({art, "-o", level}).exit_code, 0);
        Level designed = load_level(level);
        designed.waves.resize(1);
        designed.routes.at(0).name = "High road";
        return designed;
    }

    ScratchFolder folder;
    std::string art = folder / "carte été.png";
    std::string level = folder / "level.json";
};

TEST_F(TraceCommand, WritesALevelThatChecksCleanAndEveryPicture) {
    const ProgramResult result =
        run({art, "-o", level, "--overlay", folder / "overlay.png", "--stages", folder / "stages", "--json"});
    ASSERT_EQ(result.exit_code, 0) << result.err;
    EXPECT_TRUE(result.out.starts_with(R"({"routes":[{)"));
    EXPECT_NE(result.out.find(R"("warnings":[])"), std::string::npos);
    EXPECT_TRUE(walks(load_level(level).routes.at(0), zigzag));
    EXPECT_NE(run_trackwright({"check", level}).out.find("no problems"), std::string::npos);
    EXPECT_EQ(load_image(folder / "overlay.png").width, 640);
    EXPECT_TRUE(is_picture_file(folder / "stages/4-graph.png"));
}

TEST_F(TraceCommand, NoRoadIsExitOneAndNoLevel) {
    save_image(Sketch().image, art);
    EXPECT_EQ(run({art, "-o", level}).exit_code, 1);
    EXPECT_FALSE(std::filesystem::exists(level));
}

TEST_F(TraceCommand, BadInputIsNamed) {
    EXPECT_TRUE(refused({folder / "missing.png"}, "missing.png"));
    for (const std::string point : {"12", "1,2,3", "nan,4", "a,b"})
        EXPECT_TRUE(refused({art, "--through", point}, "is not a point"));
    EXPECT_TRUE(refused({art, "--through", "5,5", "--through", "5,5"}, "one place"));
    EXPECT_TRUE(refused({art, "--through", "0,80", "--through", "6400,340"}, "far outside the picture"));
}

TEST_F(TraceCommand, RepaintedArtMovesTheRouteAndKeepsItsNameDirectionAndWaves) {
    Level designed = designed_level();
    designed.routes[0].nodes = reversed(designed.routes[0].nodes);
    save_level(designed, level);
    Points moved(zigzag.rbegin(), zigzag.rend());
    for (Vec2& corner : moved) corner.y += 30;
    save_image(Sketch().road(moved).image, art);
    ASSERT_EQ(run({art, "-o", level}).exit_code, 0);
    const Level updated = load_level(level);
    EXPECT_TRUE(walks(updated.routes.at(0), moved));
    EXPECT_EQ(updated.routes[0].name, "High road");
    EXPECT_EQ(updated.waves, designed.waves);
}

TEST_F(TraceCommand, ALevelIsTracedAgainWithItsGuidesAndStrokes) {
    Level designed = designed_level();
    designed.routes[0].guides = {{0, 80}, {400, 210}};
    designed.tracing.strokes = {{.points = {{300, 80}, {300, 210}}, .radius_px = 16}};
    save_level(designed, level);
    ASSERT_EQ(run({level}).exit_code, 0);
    EXPECT_EQ(load_level(level), designed);
    ASSERT_EQ(run({level, "-o", level}).exit_code, 0);
    EXPECT_TRUE(walks(load_level(level).routes.at(0), {{0, 80}, {300, 80}, {300, 210}, {400, 210}}));
}

TEST_F(TraceCommand, HandEditsGoOnlyWhenAskedTo) {
    Level designed = designed_level();
    designed.routes[0].nodes[1].at = {500, 20};
    designed.routes[0].edited = true;
    save_level(designed, level);
    EXPECT_NE(run({art, "-o", level}).err.find("edited by hand"), std::string::npos);
    EXPECT_TRUE(refused({art, "--through", "0,80", "--through", "640,340", "-o", level}, "--discard-edits"));
    EXPECT_EQ(load_level(level), designed);
    ASSERT_EQ(run({art, "-o", level, "--discard-edits"}).exit_code, 0);
    EXPECT_TRUE(walks(load_level(level).routes.at(0), zigzag, 2));
}

TEST_F(TraceCommand, AnotherPictureReplacesOnlyALevelWithoutWork) {
    const Level designed = designed_level();
    const std::string smaller = folder / "smaller.png";
    save_image(resized(load_image(art), 320, 210), smaller);
    ASSERT_EQ(run({smaller, "-o", level}).exit_code, 0);
    EXPECT_EQ(load_level(level).art.width, 320);
    save_level(designed, level);
    EXPECT_TRUE(refused({smaller, "-o", level}, "640 x 420"));
    EXPECT_EQ(load_level(level), designed);
}

TEST_F(TraceCommand, NeverOverwritesTheArtOrAFileOfAnotherKind) {
    const std::string notes = folder / "notes.json";
    write_file(notes, R"({"mine": true})");
    const std::string picture = read_file(art);
    EXPECT_TRUE(refused({art, "-o", art}, "is a picture"));
    EXPECT_TRUE(refused({art, "--overlay", art}, "made from this file"));
    EXPECT_TRUE(refused({art, "-o", notes}, "left alone"));
    EXPECT_TRUE(refused({art, "--overlay", notes}, "add --force"));
    EXPECT_TRUE(refused({art, "-o", level, "--overlay", level}, "made from this file"));
    EXPECT_EQ(read_file(art), picture);
    EXPECT_EQ(read_file(notes), R"({"mine": true})");
}

}  // namespace
}  // namespace trackwright
