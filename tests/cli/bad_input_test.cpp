// What every command does with a file that it cannot use, and with an output that is already there.
#include <gtest/gtest.h>

#include <map>

#include "runtime/base/base64.h"
#include "runtime/base/files.h"
#include "runtime/fields/json.h"
#include "runtime/level/level_file.h"
#include "tests/cli/endings.h"
#include "tests/support/places.h"
#include "tests/support/small_level.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

Words with(Words words, const std::string& file) {
    std::ranges::replace(words, std::string("FILE"), file);
    return words;
}

class BadInput : public testing::Test {
protected:
    BadInput() {
        setenv("XDG_DATA_HOME", user_data.path().c_str(), 1);
        Level source = small_level();
        source.waves.resize(1);
        source.art.path = art;
        source.rules.enemies[0].look.sprite = sprite;
        save_level(source, level);
        EXPECT_EQ(run_trackwright({"paint", level, "-o", art, "--force"}).exit_code, 0);
        save_image(blank_image(8, 8), sprite);
        write_file(points, "x,y\n0,5\n500,300\n");
    }

    std::map<fs::path, std::string> all_files() const {
        std::map<fs::path, std::string> files;
        for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
            if (entry.is_regular_file()) files[entry.path()] = read_file(entry.path());
        }
        return files;
    }

    void expect_refused(const Words& words, const std::string& file, const std::string& cause = "") const {
        const auto before = all_files();
        const ProgramResult result = run_trackwright(with(words, file));
        EXPECT_TRUE(ends_with_code(result, 2, file)) << testing::PrintToString(words) << file;
        EXPECT_TRUE(ends_with_code(result, 2, cause)) << testing::PrintToString(words) << file;
        EXPECT_TRUE(all_files() == before) << testing::PrintToString(words) << file;
    }

    std::string file_of(const std::string& name, std::string_view bytes) const {
        write_file(folder / name, bytes);
        return folder / name;
    }

    /// The level, with `value` at a JSON pointer.
    std::string level_with(const std::string& pointer, const Json& value) const {
        Json file = parse_json(read_file(level));
        file[Json::json_pointer(pointer)] = value;
        return file_of("changed.json", file.dump());
    }

    ScratchFolder user_data;
    ScratchFolder folder;
    std::string level = folder / "level.json";
    std::string art = folder / "art.png";
    std::string sprite = folder / "sprite.png";
    std::string points = folder / "points.csv";
    /// Each writes FILE, which is not a level.
    std::vector<Words> writers{{"trace", level, "--overlay", "FILE"},
                               {"paint", level, "-o", "FILE"},
                               {"simulate", level, "--skill", "careless", "--save-replay", "FILE"},
                               {"balance", level, "--skill", "careless", "--runs", "1", "--report", "FILE"},
                               {"export", level, "--to", "csv", "-o", "FILE"}};
};

TEST_F(BadInput, EveryCommandNamesItsFileAndWritesNothing) {
    const std::string out = file_of("out", "mine");
    const std::vector<Words> readers{{"trace", "FILE", "-o", level, "--overlay", out, "--force"},
                                     {"check", "FILE"},
                                     {"play", "FILE"},
                                     {"simulate", "FILE", "--save-replay", out, "--force"},
                                     {"simulate", level, "--replay", "FILE", "--save-replay", out, "--force"},
                                     {"balance", "FILE", "--report", out, "--force"},
                                     {"tune", "FILE", "--curve", "20", "-o", level, "--force"},
                                     {"export", "FILE", "--to", "json", "-o", out, "--force"},
                                     {"export", "FILE", "--to", "web", "-o", out, "--force"},
                                     {"import", "FILE", "--replace", "-o", level},
                                     {"import", "FILE", "--waves", "--replace", "-o", level},
                                     {"import", points, "--art", "FILE", "-o", folder / "new.json"},
                                     {"paint", "FILE", "-o", out, "--force"}};
    const std::string picture = read_file(art);
    const std::string_view huge_sides("\0\0\xea\x60\0\0\xea\x60", 8);
    for (const std::string& file :
         {(folder / "absent").string(), file_of("empty.json", ""), file_of("letter", "Dear reader,\n\xff\x01"),
          file_of("other.json", R"({"name": "my-game"})"), file_of("cut.json", read_file(level).substr(0, 300)),
          file_of("cut.png", picture.substr(0, picture.size() / 2)),
          file_of("huge.png", std::string(picture).replace(16, 8, huge_sides)), level_with("/art/width", 60'000)}) {
        for (const Words& words : readers) expect_refused(words, file);
    }
}

TEST_F(BadInput, ANewerLevelIsNeitherReadNorWrittenOver) {
    const std::string newer = level_with("/version", level_format_version + 1);
    for (const Words& words : std::vector<Words>{{"check", "FILE"},
                                                 {"trace", art, "-o", "FILE"},
                                                 {"import", points, "--replace", "-o", "FILE"},
                                                 {"simulate", "FILE", "--keep-proof"},
                                                 {"tune", "FILE", "--curve", "20", "-o", "FILE", "--force"}}) {
        expect_refused(words, newer, "newer Trackwright");
    }
}

TEST_F(BadInput, NoCommandReplacesWhatItReadsEvenWhenForced) {
    fs::create_symlink(level, folder / "link");
    const std::string other_level = level_with("/name", "Other");
    for (Words words : writers) {
        words.emplace_back("--force");
        for (const std::string& file : {level, sprite, (folder / "link").string(), other_level})
            expect_refused(words, file);
        if (words[0] != "paint") expect_refused(words, art);
    }
    expect_refused({"tune", level, "--curve", "20", "-o", "FILE", "--force"}, art);
    const std::string replay = file_of("run.json", R"({"format": "trackwright-replay", "version": 1, "ticks": 5})");
    expect_refused({"simulate", level, "--replay", "FILE", "--save-replay", "FILE", "--force"}, replay);
}

TEST_F(BadInput, OnlyAnUnchangedResultIsReplacedUnasked) {
    const std::string theirs = encode_png(blank_image(3, 3));
    for (Words words : writers) {
        const std::string file = file_of("photo.png", theirs);
        expect_refused(words, file, "add --force");
        words.emplace_back("--force");
        EXPECT_EQ(run_trackwright(with(words, file)).exit_code, 0) << words[0];
        const std::string result = read_file(file);
        EXPECT_NE(result, theirs);
        EXPECT_EQ(run_trackwright({"export", level, "--to", "lua", "-o", file}).exit_code, 0) << words[0];
        EXPECT_NE(read_file(file), result);
    }
}

TEST_F(BadInput, AStrangersLevelPutsNoOtherFileIntoAnExport) {
    const std::string secret = "password=" + std::string(60, 'z');
    Level theirs = load_level(level);
    theirs.name = theirs.routes[0].name = "../../escaped";
    theirs.art.path = theirs.rules.enemies[0].look.sprite = file_of("secret.png", secret);
    theirs.exports = {{.format = "python", .path = folder / "startup.py", .on_save = true}};
    save_level(theirs, level);
    const auto before = all_files();
    EXPECT_TRUE(ends_with_code(run_trackwright({"export", level}), 1, "do it once by hand"));
    const fs::path chosen = folder / "game/maps";
    for (const std::string format : {"svg", "tmx", "tmj", "godot4", "scratch", "json"}) {
        EXPECT_EQ(run_trackwright({"export", level, "--to", format, "-o", chosen / format}).exit_code, 0);
    }
    EXPECT_EQ(run_trackwright(with(writers[3], chosen / "report")).exit_code, 0);
    run_trackwright({"export", level, "--to", "web", "-o", chosen / "page"});  // Not every build has the player.
    for (const auto& [path, bytes] : all_files()) {
        if (before.contains(path)) continue;
        EXPECT_EQ(path.parent_path(), chosen);
        for (const std::string& trace : {secret, base64(secret), folder.path().string()}) {
            EXPECT_EQ(bytes.find(trace), std::string::npos) << path;
        }
    }
    const ProgramResult result = run_trackwright({"check", level_with("/rules/base", "secret.png")});
    EXPECT_TRUE(ends_with_code(result, 2, "secret.png"));
    EXPECT_EQ(result.err.find("password"), std::string::npos);
}

TEST_F(BadInput, PastEachLimitTheLimitIsNamed) {
    const auto many = [](std::size_t count, const std::string& item) { return Json(count, parse_json(item)); };
    const auto expect_limit = [&](const std::string& pointer, const Json& value, const std::string& limit) {
        expect_refused({"check", "FILE"}, level_with(pointer, value), "limit of " + limit);
    };
    expect_limit("/name", std::string(50'001, 'a'), "50000 bytes");
    expect_limit("/routes/0/nodes", many(10'001, R"({"at": [0, 0]})"), "10000");
    expect_limit("/routes/0/nodes", many(30, R"({"at": [0, 0], "out": [100000, 0]})"), "5000000");
    expect_limit("/waves", many(10'001, "{}"), "10000");
    expect_limit("/ground/grid/cell_px", 1, "250000");
    expect_refused({"check", "FILE"}, level_with("/waves/0/groups/0/count", 200'001), "to 200000");
    expect_refused({"check", "FILE"}, file_of("deep.json", std::string(100'000, '[')), "limit of 48");
    std::string zeros = "[";
    while (zeros.size() < 6'000'010) zeros += "0,";
    expect_refused({"check", "FILE"}, file_of("wide.json", zeros), "limit of 3000000");
    fs::resize_file(folder / "wide.json", max_text_file_bytes + 1);
    EXPECT_TRUE(ends_with_code(run_trackwright({"check", folder / "wide.json"}), 2, "limit of 32 MB"));
}

}  // namespace
}  // namespace trackwright
