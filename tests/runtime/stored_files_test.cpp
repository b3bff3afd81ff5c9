// Files as each format version saved them. They are never rewritten: a new version gets a new folder beside them.
#include <gtest/gtest.h>

#include <set>

#include "runtime/base/files.h"
#include "runtime/fields/json.h"
#include "runtime/level/level_check.h"
#include "runtime/level/level_file.h"
#include "runtime/play/arcade_files.h"
#include "runtime/play/campaign.h"
#include "runtime/rules/rule_file.h"
#include "runtime/sim/replay.h"
#include "tests/support/places.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

const std::filesystem::path first = source_path("tests/runtime/stored/v1");

/// Every value of the stored file is in what we would save from it, and no other.
void expect_whole(const std::string& name, const std::string& saved) {
    EXPECT_EQ(Json::diff(parse_json(read_file(first / name)), parse_json(saved)).dump(), "[]") << name;
}

TEST(Version1, LevelsOpenWhole) {
    for (const char* name : {"level.json", "maze.json"}) {
        const Level level = load_level(first / name);
        expect_whole(name, level_text(level, first));
        for (const Problem& problem : level_problems(level)) ADD_FAILURE() << problem.place << ": " << problem.message;
    }
    const Level level = load_level(first / "level.json");
    EXPECT_EQ(level.unknown.json, R"({"my_game":{"music":"drums"}})");
    EXPECT_EQ(level.art.path, resolved(first) / "art/map.png");
    EXPECT_EQ(level.rules.economy.lives, 25);
    EXPECT_EQ(level.rules.economy.money, 900);
    EXPECT_EQ(level.rules.enemies.at(0).hp, 4);
}

/// A key that a later version renamed would be kept as an unknown one, and so would pass the test above.
TEST(Version1, EveryKeyOfALevelIsStillKnown) {
    const Json schema = parse_json(level_schema_text());
    std::set<std::string> unknown;
    const std::function<void(const Json&, const Json&)> look = [&](const Json& value, const Json& shape) {
        if (!value.is_structured()) return;
        for (const auto& entry : value.items()) {
            if (shape.contains("items")) {
                look(entry.value(), shape["items"]);
            } else if (shape.contains("properties") && shape["properties"].contains(entry.key())) {
                look(entry.value(), shape["properties"][entry.key()]);
            } else {
                unknown.insert(entry.key());
            }
        }
    };
    for (const char* name : {"level.json", "maze.json"}) {
        Json file = parse_json(read_file(first / name));
        file["rules"].erase("overrides");
        look(file, schema);
    }
    EXPECT_EQ(unknown, std::set<std::string>{"my_game"});
}

TEST(Version1, RulesOpenWhole) { expect_whole("rules.json", rules_text(parse_rules(read_file(first / "rules.json")))); }

TEST(Version1, AReplayOpensWholeAndPlays) {
    const Replay replay = load_replay(first / "replay.json");
    expect_whole("replay.json", replay_text(replay));
    const World world = run_replay(compile_game(load_level(first / "level.json")), replay).world;
    EXPECT_EQ(world.tick, 400);
    EXPECT_GT(world.accuracy.hit_rate(), 0);
}

TEST(Version1, ACampaignOpensWhole) {
    const Campaign campaign = load_campaign(first / "campaign.json");
    const std::vector<CampaignLevel> levels{{"First", resolved(first) / "level.json", "Two ways in."},
                                            {"", resolved(first) / "maze.json"}};
    EXPECT_EQ(campaign, (Campaign{"Two woods", "A road, then a maze.", levels}));
    EXPECT_EQ(load_playlist(first / "campaign.json").levels.at(1).level.name, "Maze");
}

TEST(Version1, RecordsOpenWhole) {
    const std::vector<RunRecord> runs{
        {"Two woods", "First", "1234567890", "harsh", 812.5, 4, 9, true, 61.25, "2027-01-04"},
        {.level = "Maze", .edition = "42"}};
    EXPECT_EQ(parse_records(read_file(first / "records.jsonl")), runs);
}

TEST(LaterVersions, AreRefusedByName) {
    const ScratchFolder folder;
    const auto later = [&](const char* name) {
        Json file = parse_json(read_file(first / name));
        file["version"] = 1000;
        write_file(folder / name, file.dump());
        return folder / name;
    };
    EXPECT_TRUE(refuses([&] { return load_level(later("level.json")); }, "level.json: saved by a newer"));
    EXPECT_TRUE(refuses([&] { return load_rules(later("rules.json")); }, "rules.json: saved by a newer"));
    EXPECT_TRUE(refuses([&] { return load_replay(later("replay.json")); }, "replay.json: saved by a newer"));
    EXPECT_TRUE(refuses([&] { return load_campaign(later("campaign.json")); }, "campaign.json: saved by a newer"));
}

}  // namespace
}  // namespace trackwright
