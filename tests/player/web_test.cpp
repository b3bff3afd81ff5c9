#include <utility>

#include "editor/formats/web/web_page.h"
#include "runtime/base/base64.h"
#include "runtime/base/files.h"
#include "runtime/level/level_file.h"
#include "runtime/play/campaign.h"
#include "runtime/play/playlist.h"
#include "runtime/rules/rule_file.h"
#include "runtime/sim/snapshot.h"
#include "tests/player/browser.h"
#include "tests/player/seat.h"
#include "tests/support/program.h"
#include "tests/support/refusal.h"
#include "tests/support/small_level.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

constexpr Vec2 laptop{800, 560};
constexpr Vec2 phone{390, 760};

Image flat_picture(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    Image image{80, 52};
    for (int i = 0; i < image.width * image.height; ++i) image.rgba.insert(image.rgba.end(), {red, green, blue, 255});
    return image;
}

Level one_wave_level() {
    Level level = small_level();
    level.name = "Ford";
    level.waves = {{{{.enemy = "grunt", .count = 3}}}};
    return level;
}

Vec2 on_page(Vec2 map_px, Vec2 page_size) {
    const Camera camera = fitted_camera(small_level().art.size(), {{{}, page_size}});
    return camera.origin + map_px * camera.zoom;
}

class Web : public testing::Test {
protected:
    void SetUp() override {
        if (!has_browser_player()) GTEST_SKIP() << "built without the browser player";
    }
    static Exported exported(const Level& level) { return write_web({level, {}, "page"}); }
    std::filesystem::path page_of(const Level& level) const {
        write_file(folder / "page.html", exported(level).bytes);
        return folder / "page.html";
    }

    ScratchFolder folder;
};

class InBrowser : public Web {
protected:
    void SetUp() override {
        Web::SetUp();
        if (!Browser::is_installed()) GTEST_SKIP() << "chromium is not installed";
    }
};

TEST(Playlist, CarriesALevelExactly) {
    for (const std::string& rule_set : built_in_rule_names()) {
        const Level level = small_level(rule_set);
        EXPECT_EQ(parse_playlist(playlist_text({.levels = {{.level = level}}})).levels.at(0).level,
                  playable_part(level));
    }
}

TEST_F(Web, IsUnderAMegabyteBesideTheArt) { EXPECT_LT(exported(small_level("layers")).bytes.size(), 1'000'000U); }

TEST_F(Web, HoldsNoPathsNotesOrFilesThatAreNotPictures) {
    const std::string secret = "a password, in a file that the level names as a sprite";
    write_file(folder / "secret.png", secret);
    write_file(folder / "art.png", encode_png(flat_picture(9, 9, 9)) + secret);
    Level level = one_wave_level();
    level.art.path = folder / "art.png";
    level.rules_origin.base = folder / "rules.json";
    level.rules.towers[0].look.sprite = folder / "secret.png";
    level.exports = {{.format = "csv", .path = folder / "out.csv"}};
    level.routes[0].nodes[0].unknown.json = R"({"note": "a password"})";

    const Exported page = exported(level);
    ASSERT_EQ(page.notes.size(), 1U);
    EXPECT_NE(page.notes[0].find("secret.png"), std::string::npos);
    for (const std::string& leak :
         {folder.path().filename().string(), std::string("a password"), base64(secret.substr(0, 30)),
          base64(secret.substr(1, 30)), base64(secret.substr(2, 30))}) {
        EXPECT_EQ(page.bytes.find(leak), std::string::npos) << leak;
    }
}

TEST_F(Web, RefusesALevelThatCannotBePlayed) {
    Level level = one_wave_level();
    level.waves[0].groups[0].enemy = "dragon";
    EXPECT_TRUE(refuses([&] { return exported(level); }, "dragon"));
}

TEST_F(InBrowser, AWaveIsWonByMouseAndItsReplayPlaysNatively) {
    Level level = one_wave_level();
    level.name = "</script></title><script>hacked=1</script><!-- {{engine}} &amp; é";
    level.art.path = folder / "art.png";
    save_image(flat_picture(10, 120, 60), level.art.path);
    save_level(level, folder / "level.json");
    ASSERT_EQ(run_trackwright({"export", folder / "level.json", "--to", "web", "-o", folder / "page.html"}).exit_code,
              0);

    Browser browser;
    browser.open(folder / "page.html", laptop);
    EXPECT_EQ(browser.evaluate("document.title"), level.name);
    EXPECT_EQ(browser.evaluate("typeof hacked"), "undefined");
    EXPECT_EQ(browser.evaluate("game.getContext('2d').getImageData(20, 330, 1, 1).data"), "10,120,60,255");
    browser.press('1');
    for (const double x : {60, 140, 220}) browser.click(on_page({x, 140}, laptop));
    for (const char key : {'f', 'f', 'f'}) browser.press(key);
    browser.click(browser.wait_for_text("Send wave 1"));
    browser.wait_for_text("Victory");
    browser.click(browser.wait_for_text("Save replay"));

    const Replay replay = parse_replay(browser.wait_for_download());
    const World world = run_replay(compile_game(load_level(folder / "level.json")), replay).world;
    EXPECT_EQ(world.towers.size(), 3U);
    EXPECT_EQ(world.pops, 3);
    EXPECT_EQ(state_hash_text(world), replay.state_hash);
    EXPECT_EQ(browser.evaluate("performance.getEntriesByType('resource').length"), "0");
}

TEST_F(InBrowser, GoldenRunsEndWithTheirNativeHashes) {
    Browser browser;
    for (const std::string name : {"curves", "tiles", "maze"}) {
        const std::string stem = "tests/golden/runs/" + name;
        Replay replay = load_replay(source_path(stem + ".replay.json"));
        const std::string golden = std::exchange(replay.state_hash, "");
        browser.open(page_of(load_level(source_path(stem + ".json"))), {320, 240});
        EXPECT_EQ(browser.evaluate("replayHash(atob('" + base64(replay_text(replay)) + "'))"), golden) << name;
    }
}

TEST_F(InBrowser, ACampaignIsPlayedByTouchAndRemembered) {
    Level level = one_wave_level();
    level.waves[0].groups[0].count = 1;
    save_level(level, folder / "one.json");
    save_level(small_level(), folder / "two.json");
    save_campaign({"Tour", "", {{"", folder / "one.json"}, {"Gate", folder / "two.json"}}}, folder / "tour.json");
    write_file(folder / "page.html", write_web_campaign(folder / "tour.json").bytes);

    Browser browser;
    browser.open(folder / "page.html", phone, true);
    browser.click(browser.wait_for_text("1. Ford"));
    browser.click(browser.wait_for_text("100"));
    for (int tap = 0; tap < 2; ++tap) browser.click(on_page({60, 140}, phone));
    browser.wait_for_text("Sell ");
    browser.click(browser.wait_for_text("Send wave 1"));
    browser.wait_for_text("Next level");

    browser.evaluate("localStorage.setItem(recordsKey, '{damaged\\n' + storedRecords())");
    browser.open(folder / "page.html", phone, true);
    browser.click(browser.wait_for_text("2. Gate"));
    browser.wait_for_text("0 / 12");
}

}  // namespace
}  // namespace trackwright
