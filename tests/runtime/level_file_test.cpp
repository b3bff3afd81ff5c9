#include "runtime/level/level_file.h"

#include <gtest/gtest.h>

#include <random>

#include "runtime/base/files.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_fields.h"
#include "runtime/rules/rule_file.h"
#include "tests/support/generated_file.h"
#include "tests/support/program.h"
#include "tests/support/refusal.h"
#include "tests/support/small_level.h"

namespace trackwright {
namespace {
namespace fs = std::filesystem;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string clean_text() { return level_text(small_level(), "/"); }
Level reopened(const Level& level) { return parse_level(level_text(level, "/maps"), "/maps"); }

testing::AssertionResult refuses_text(const std::string& text, std::string_view words) {
    return refuses([&] { return parse_level(text, "/"); }, words);
}

void change_at_random(Level& level, std::mt19937& random) {
    for_each_leaf(&level, [&](const Value& leaf, const FieldInfo& info, const std::string& place) {
        if (random() % 8 != 0 || place.starts_with("art.") || place.starts_with("ground.grid")) return;
        const double number = mix(info.min, info.max, static_cast<double>(random()) / std::mt19937::max());
        if (const auto* real = leaf.as<double*>()) **real = number;
        if (const auto* whole = leaf.as<int*>()) **whole = static_cast<int>(number);
        if (const auto* flag = leaf.as<bool*>()) **flag = !**flag;
        if (const auto* point = leaf.as<Vec2*>()) **point = {number, number / 3};
        if (const auto* choice = leaf.as<ChoiceValue>()) choice->set(random() % choice->names.size());
        if (const auto* text = leaf.as<std::string*>()) **text = info.unit == "path" ? "/art/é.png" : "a \"é\"\n";
    });
}

TEST(LevelFile, AnyValuesReadBackExactly) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        const std::vector<std::string> rule_sets = built_in_rule_names();
        Level level = small_level(rule_sets[seed % rule_sets.size()]);
        change_at_random(level, random);
        ASSERT_TRUE(reopened(level) == level) << "seed " << seed;
    }
}

TEST(LevelFile, ANodeTakesOneLine) {
    EXPECT_NE(clean_text().find("\n        {\"at\": [660, 100], \"width_px\": 20, \"kind\": \"corner\"},\n"),
              std::string::npos);
}

TEST(LevelFile, StoresOnlyTheRulesThatDiffer) {
    Level level = small_level();
    EXPECT_EQ(clean_text().find("overrides"), std::string::npos);
    level.rules.enemies[0].hp = 77;
    const std::string patch = R"("overrides": {"enemies": {")" + level.rules.enemies[0].name + R"(": {"hp": 77}}})";
    EXPECT_NE(level_text(level, "/").find(patch), std::string::npos);
}

TEST(LevelFile, RulesMayBeAddedRemovedAndReordered) {
    Level level = small_level();
    level.rules.enemies.push_back({.name = "ogre", .hp = 900});
    level.rules.enemies.erase(level.rules.enemies.begin());
    std::swap(level.rules.towers[0], level.rules.towers[1]);
    level.rules.effects.clear();
    level.rules.economy = {};
    EXPECT_TRUE(reopened(level) == level);
}

TEST(LevelFile, UnknownKeysSurviveASave) {
    std::string text = replaced(clean_text(), R"("name")", R"("music": {"track": [1, "two"]}, "name")");
    text = replaced(text, R"("at")", R"("height_m": 3, "at")");
    const std::string saved = level_text(parse_level(text, "/"), "/");
    EXPECT_NE(saved.find(R"("music": {"track": [1, "two"]})"), std::string::npos);
    EXPECT_NE(saved.find(R"("kind": "corner", "height_m": 3})"), std::string::npos);
}

TEST(LevelFile, AByteOrderMarkAndWindowsLineEndsChangeNothing) {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : clean_text()) text += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
    EXPECT_TRUE(parse_level(text, "/") == small_level());
}

TEST(LevelFile, FaultsAreRefusedWithTheirPlace) {
    const std::string text = clean_text();
    EXPECT_TRUE(refuses_text("", "empty"));
    EXPECT_TRUE(refuses_text(text.substr(0, 200), "line"));
    EXPECT_TRUE(refuses_text("// Mine\n" + text, "no comments"));
    EXPECT_TRUE(refuses_text(replaced(text, "[660, 100]", "[660, 100, ]"), "Remove the comma"));
    EXPECT_TRUE(refuses_text("\xFF\xFE{", "UTF-16"));
    EXPECT_TRUE(refuses_text("[1, 2]", "not a trackwright-level file"));
    EXPECT_TRUE(refuses_text(rules_text({}), "its format is \"trackwright-rules\""));
    EXPECT_TRUE(refuses_text(std::string(100'000, '['), "nested deeper"));
    EXPECT_TRUE(refuses_text(replaced(text, R"("version": 1)", R"("version": 99)"), "newer Trackwright"));
    EXPECT_TRUE(refuses_text(replaced(text, "[660, 100]", "[660]"), "routes[0].nodes[1].at: expected [x, y]"));
    EXPECT_TRUE(refuses_text(replaced(text, "\"corner\"", "\"corer\""), "did you mean \"corner\"?"));
    EXPECT_TRUE(refuses_text(replaced(text, "\"width\": 800", "\"width\": -8"), "art.width: -8 is out of range"));
    EXPECT_TRUE(refuses_text(replaced(text, "\"width\": 800", "\"width\": 8, \"width\": 9"), "twice"));
    EXPECT_TRUE(refuses_text(replaced(text, R"("rules")", R"("ground": {"grid": {"cell_px": 1}}, "rules")"),
                             "cells are more than the limit"));
    EXPECT_TRUE(refuses_text(replaced(text, "\"intercept\"", "\"intercep\""), "rules.base"));
    EXPECT_TRUE(refuses_text(replaced(text, "\"intercept\"", R"("intercept", "overrides": {"economy": {"live": 3}})"),
                             "rules.overrides.economy: unknown key \"live\"; did you mean \"lives\"?"));
}

TEST(LevelFile, AFolderCanMoveWithItsArtAndRules) {
    const ScratchFolder scratch;
    Rules rules = load_rules("intercept");
    rules.economy.lives = 3;
    write_file(scratch / "old/rules.json", rules_text(rules));
    Level level = small_level(scratch / "old/rules.json");
    level.art.path = scratch / "old/art/forêt.png";
    save_level(level, scratch / "old/levels/one.json");
    fs::rename(scratch / "old", scratch / "new");

    const Level moved = load_level(scratch / "new/levels/one.json");
    EXPECT_EQ(moved.art.path, fs::canonical(scratch.path()) / "new/art/forêt.png");
    EXPECT_EQ(moved.rules.economy.lives, 3);
}

TEST(LevelFile, AFolderNameMattersOnlyWhenTheFileMustHoldIt) {
    const ScratchFolder scratch;
    Level level = small_level();
    level.art.path = resolved(scratch / "for\xEAt/map.png");
    save_level(level, scratch / "for\xEAt/level.json");
    EXPECT_EQ(load_level(scratch / "for\xEAt/level.json"), level);
    EXPECT_TRUE(refuses([&] { save_level(level, scratch / "level.json"); }, "not UTF-8"));
}

TEST(LevelFile, RulesAreStoredWholeWhenTheirFileHasGone) {
    const ScratchFolder scratch;
    write_file(scratch / "rules.json", rules_text(load_rules("intercept")));
    const Level level = small_level(scratch / "rules.json");
    fs::remove(scratch / "rules.json");
    save_level(level, scratch / "level.json");
    EXPECT_TRUE(load_level(scratch / "level.json").rules == level.rules);
}

TEST(LevelFile, ALevelThatWouldNotOpenDoesNotReplaceTheOldFile) {
    const ScratchFolder scratch;
    Level level = small_level();
    save_level(level, scratch / "level.json");
    level.routes[0].nodes[0].at.x = 1e12;
    EXPECT_TRUE(refuses([&] { save_level(level, scratch / "level.json"); }, "not saved"));
    EXPECT_TRUE(load_level(scratch / "level.json") == small_level());
}

TEST(LevelFile, TheManualsExampleOpensAndSavesAsWritten) {
    const std::string page = read_file(source_path("docs/level-file.md"));
    const std::size_t start = page.find("```json\n") + 8;
    const std::string example = page.substr(start, page.find("```", start) - start);
    const Level level = parse_level(example, "/");
    EXPECT_EQ(level.rules.economy.lives, 5);
    EXPECT_EQ(level_text(level, "/"), example);
}

TEST(LevelFile, ThePublishedSchemaIsCurrent) {
    EXPECT_TRUE(is_current("docs/schema/level.schema.json", level_schema_text()));
}

TEST(LevelFile, AnIndependentValidatorAgreesWithTheSchema) {
    const ScratchFolder scratch;
    const auto validates = [&](const std::string& text) {
        write_file(scratch / "level.json", text);
        return run_program(
                   {"/usr/bin/jsonschema", "-i", scratch / "level.json", source_path("docs/schema/level.schema.json")})
                   .exit_code == 0;
    };
    EXPECT_TRUE(validates(clean_text()));
    EXPECT_FALSE(validates(replaced(clean_text(), "[660, 100]", "[660]")));
}

TEST(Files, SavingThroughALinkKeepsTheLinkAndThePermissions) {
    const ScratchFolder scratch;
    write_file(scratch / "real", "old");
    fs::permissions(scratch / "real", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", scratch / "link");
    write_file(scratch / "link", "new");
    EXPECT_EQ(read_file(scratch / "real"), "new");
    EXPECT_EQ(fs::status(scratch / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, FailuresNameTheFileAndTheCause) {
    const ScratchFolder scratch;
    write_file(scratch / "plain", std::string(2 * megabyte, 'x'));
    EXPECT_TRUE(refuses([&] { return read_file(scratch / "absent"); }, "absent: no such file"));
    EXPECT_TRUE(refuses([&] { return read_file(scratch.path()); }, "a folder"));
    EXPECT_TRUE(refuses([&] { return read_file(scratch / "plain", megabyte); }, "limit of 1 MB"));
    EXPECT_TRUE(refuses([&] { write_file(scratch / "plain/inside", "x"); }, "inside: cannot write it"));
}

}  // namespace
}  // namespace trackwright
