#include <gtest/gtest.h>

#include "editor/forms/list_edits.h"
#include "editor/waves/group_bar.h"
#include "editor/waves/wave_edits.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_check.h"
#include "runtime/level/level_fields.h"
#include "runtime/rules/wave_plan.h"
#include "tests/support/small_level.h"

namespace trackwright {
namespace {

/// A wave for each word, and a group for each letter.
std::vector<Wave> waves_of(const std::vector<std::string>& words) {
    std::vector<Wave> waves;
    for (const std::string& word : words) {
        waves.emplace_back();
        for (const char letter : word) waves.back().groups.push_back({.enemy = {letter}});
    }
    return waves;
}

ListValue list_of(const Value& value) { return *value.as<ListValue>(); }

TEST(WaveEdits, WholeWavesAreDuplicatedAsWavesAndPartsAsGroups) {
    std::vector<Wave> waves = waves_of({"ab", "c"});
    EXPECT_EQ(duplicate_rows(waves, {{0, 0}, {0, 1}}), (WaveRows{{1, 0}, {1, 1}}));
    EXPECT_EQ(waves, waves_of({"ab", "ab", "c"}));
    EXPECT_EQ(duplicate_rows(waves, {{1, 0}}), (WaveRows{{1, 2}}));
    EXPECT_EQ(waves, waves_of({"ab", "aba", "c"}));
}

TEST(WaveEdits, RemovingAWavesLastGroupRemovesTheWave) {
    std::vector<Wave> waves = waves_of({"ab", "", "cd", "e"});
    remove_rows(waves, {{0, 1}, {1, 0}, {2, 0}, {2, 1}});
    EXPECT_EQ(waves, waves_of({"a", "e"}));
}

TEST(WaveEdits, WavesMoveTogetherAndStopAtTheEnds) {
    std::vector<Wave> waves = waves_of({"a", "b", "c"});
    const WaveRows moved = move_rows(waves, {{1, 0}, {2, 0}}, -1);
    EXPECT_EQ(waves, waves_of({"b", "c", "a"}));
    EXPECT_EQ(move_rows(waves, moved, -1), moved);
    EXPECT_EQ(move_wave(waves, 0, 2), (WaveRows{{2, 0}}));
    EXPECT_EQ(waves, waves_of({"c", "a", "b"}));
}

TEST(WaveEdits, AGroupCrossesIntoTheNextWave) {
    std::vector<Wave> waves = waves_of({"ab", "c"});
    EXPECT_EQ(move_rows(waves, move_rows(waves, {{0, 0}}, 1), 1), (WaveRows{{1, 0}}));
    EXPECT_EQ(waves, waves_of({"b", "ac"}));
}

TEST(WaveEdits, PastingReplacesSelectedWavesOrElseAppends) {
    std::vector<Wave> waves = waves_of({"a", "bc", "d"});
    paste_waves(waves, {{1, 0}, {1, 1}}, waves_of({"x", "y"}));
    paste_waves(waves, {}, waves_of({"z"}));
    EXPECT_EQ(waves, waves_of({"a", "x", "y", "d", "z"}));
}

TEST(WaveEdits, ANewWaveGrowsFromTheLastOrStartsPlayable) {
    Level level = small_level();
    level.waves.clear();
    add_group(level, {});
    add_wave(level, {});
    EXPECT_EQ(level.waves.at(1).groups.at(0).count, 6);
    EXPECT_TRUE(level_problems(level).empty());
}

TEST(GroupBar, EachGripChangesItsOwnFigure) {
    const SpawnGroup group{.count = 11, .spacing_s = 1, .delay_s = 4};
    const auto drag = [&](double from_s, double to_s) {
        return dragged(group, grip_at(group, from_s, 0.5), to_s - from_s);
    };
    EXPECT_EQ(drag(9, 11.52), (SpawnGroup{.count = 11, .spacing_s = 1, .delay_s = 6.5}));
    EXPECT_EQ(drag(9, 0).delay_s, 0);
    EXPECT_EQ(drag(14, 19), (SpawnGroup{.count = 11, .spacing_s = 1.5, .delay_s = 4}));
    EXPECT_EQ(drag(4, 9), (SpawnGroup{.count = 11, .spacing_s = 0.5, .delay_s = 9}));
    EXPECT_EQ(dragged(group, BarGrip::count, 3).count, 14);
}

TEST(WaveGraph, AShieldThatHalvesEachHitDoublesTheHealth) {
    Level level = small_level();
    for (TowerType& tower : level.rules.towers) tower.attack.damage = 4;
    for (EnemyType& enemy : level.rules.enemies) enemy.shield = 2;
    const WaveTotals first = wave_totals(level, 1)[0];
    EXPECT_DOUBLE_EQ(first.shield_hp, first.hp);
}

TEST(ListEdits, NewAndCopiedThingsGetFreeNames) {
    Level level = small_level();
    const ListValue enemies = list_of(&level.rules.enemies);
    add_item(&level, enemies, {});
    duplicate_item(&level, enemies, enemies.size() - 1);
    EXPECT_EQ(level.rules.enemies.back().name, "new enemy 2");
    add_item(&level, list_of(&level.rules.enemies[0].resistances), {});
    EXPECT_TRUE(level_problems(level).empty());
    EXPECT_NE(rename_fault(&level, "enemy", "new enemy"), "");
}

TEST(ListEdits, RemovingAThingLeavesNoReferenceToIt) {
    for (const char* rule_set : {"layers", "deterrence"}) {
        Level level = small_level(rule_set);
        Rules& rules = level.rules;
        for (const Value& list : {Value(&rules.enemies), Value(&rules.effects), Value(&rules.difficulties)}) {
            remove_item(&level, list_of(list), 0);
        }
        EXPECT_TRUE(find_faults(&level).empty()) << rule_set;
    }
}

TEST(ListEdits, KeysAndPlacesReadAsWords) {
    EXPECT_EQ(label_of("hp_factor"), "HP factor");
    EXPECT_EQ(label_of("reload_s"), "Reload");
    EXPECT_EQ(item_noun("enemies"), "enemy");
    EXPECT_EQ(index_in("waves[12].groups[3].enemy", "groups"), 3U);
    EXPECT_FALSE(lies_within("rules.difficulty_x", "rules.difficulty"));
}

}  // namespace
}  // namespace trackwright
