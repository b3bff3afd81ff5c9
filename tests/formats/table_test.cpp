#include "editor/formats/table/table.h"

#include <gtest/gtest.h>

#include "editor/formats/table/wave_table.h"
#include "tests/support/refusal.h"

namespace trackwright {
namespace {

Level named_level() {
    Level level{.routes = {{.name = "North, \"high\""}, {.name = "=1+1"}}};
    for (const char* name : {"Grunt", "Bat", "-minus", "@at", "'quoted", " padded "}) {
        level.rules.enemies.push_back({.name = name});
    }
    for (const char* name : {"camo", "camo plus", "+1"}) level.rules.modifiers.push_back({.name = name});
    return level;
}

std::vector<Wave> read_waves(const std::string& text) { return waves_from_table(text, named_level()); }

TEST(WaveTable, AwkwardNamesAndEmptyWavesSurviveEverySeparator) {
    const std::vector<Wave> waves{
        {.groups = {{.enemy = "-minus", .count = 1200, .spacing_s = 1.125, .route = "=1+1"},
                    {.enemy = "@at", .route = "North, \"high\"", .modifiers = {"+1", "camo plus", "camo"}}}},
        {},
        {.groups = {{.enemy = "'quoted", .delay_s = 1.0 / 3, .hp_factor = 2, .source = 3}, {.enemy = " padded "}}}};
    for (const char separator : {'\t', ',', ';'}) EXPECT_EQ(read_waves(waves_table(waves, separator)), waves);
}

TEST(WaveTable, NoCellStartsAFormula) {
    const std::vector<Wave> waves{{.groups = {{.enemy = "@at", .route = "=1+1", .modifiers = {"+1"}}}}};
    EXPECT_TRUE(waves_table(waves, ',').ends_with("\n1,'@at,1,1,0,'=1+1,'+1,1,0\n"));
}

TEST(WaveTable, ReadsTheSameHoweverItWasSaved) {
    const std::vector<Wave> clean{
        {.groups = {{.enemy = "Grunt", .count = 1000, .spacing_s = 0.5}, {.enemy = "Bat", .count = 2}}},
        {.groups = {{.enemy = "Bat", .count = 3, .spacing_s = 1.25}}}};
    for (const char* text : {
             "wave,enemy,count,spacing_s\n1,Grunt,1000,0.5\n1,Bat,2,1\n2,Bat,3,1.25",
             "\xEF\xBB\xBFWave;Enemy;Count;Spacing (s)\r\n1;grunt;1.000;0,5\r\n;BAT;2;\r\n;;;\r\n2;Bat;3;1,25\r\n",
             "Try, 2\n\nROUND\tType\tcount\tinterval\tSum\n5\tGrunt\t1 000\t.5\t9\n5\tBat\t2\n6\tBat\t3\t1.25\n",
             "sep=,\r,enemy, wave, spacing, count\r,Bat, 2, \"1,25\", 3\r,Grunt,1,\"0,5\",1000\r,\"Bat\",1,1,2.0",
             "```\n|wave|enemy|count|spacing|\n|---|:--|--:|---|\n|1|Grunt|1000|.5|\n||Bat|2|\n|2|Bat|3|1.25|\n```",
             "1\tGrunt\t1,000\t0.5\n1\tBat\t2\n2\tBat\t3\t1.25\n",
         }) {
        EXPECT_EQ(read_waves(text), clean) << text;
    }
}

TEST(WaveTable, NamesTheCauseOfARefusal) {
    const std::string header = "wave,enemy,count,spacing_s\n";
    const std::pair<std::string, std::string> cases[] = {
        {header + "1,Grnt,2,1", "line 2: enemy: unknown enemy \"Grnt\"; did you mean \"Grunt\"?"},
        {header + "\n1,Bat,many,1", "line 3: count: \"many\" is not a number"},
        {header + "1,Bat,2.5,1", "not a whole number"},
        {header + "1,Bat,1.000,1", "could be thousands or a fraction"},
        {header + "1,Bat,1,\"1,500\"", "could be thousands or a fraction"},
        {header + "1,Bat,-2,1", "out of range"},
        {header + "1,Bat,2,0,5", "a decimal comma needs quotes"},
        {header + "1,,2,1", "the enemy is missing"},
        {header + "1,Bat\n3,Bat", "no row for wave 2"},
        {header + "1,\"Bat,2", "line 2: a quote opens here"},
        {header, "no waves"},
        {"wave,enemy,cuont\n1,Bat,2", "unknown column \"cuont\""},
        {"wave,enemy,count,Count\n1,Bat,2,3", "two columns"},
        {"a,b\n1,2", "no row names the columns"},
        {"\xFF\xFEw", "UTF-16"},
    };
    for (const auto& [text, cause] : cases) EXPECT_TRUE(refuses([&] { read_waves(text); }, cause)) << text;
}

TEST(Table, RefusesTooManyRows) {
    std::string text;
    for (std::size_t i = 0; i <= max_table_rows; ++i) text += "1\n";
    EXPECT_TRUE(refuses([&] { (void)read_table(text); }, "more than the limit of 250000 rows"));
}

}  // namespace
}  // namespace trackwright
