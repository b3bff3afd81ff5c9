#include <gtest/gtest.h>

#include <set>

#include "runtime/bots/bot.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/level_file.h"
#include "runtime/play/campaign.h"
#include "runtime/sim/step.h"
#include "tests/support/places.h"
#include "tests/support/program.h"

namespace trackwright {
namespace {

std::vector<std::string> sample_names() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(source_path("maps"))) {
        if (file.path().extension() == ".json" && !is_campaign_file(file)) names.push_back(file.path().stem());
    }
    std::ranges::sort(names);
    return names;
}

std::filesystem::path sample_path(const std::string& name) { return source_path("maps") / (name + ".json"); }

class Sample : public testing::TestWithParam<std::string> {};

TEST_P(Sample, PassesCheckWithoutAWarning) {
    const ProgramResult result = run_trackwright({"check", sample_path(GetParam())});
    EXPECT_EQ(result.exit_code, 0) << result.out << result.err;
    EXPECT_EQ((result.out + result.err).find("warning:"), std::string::npos) << result.out << result.err;
}

TEST_P(Sample, IsWonByTheExpertAndLostWithoutTowers) {
    const auto game = compile_game(load_level(sample_path(GetParam())));
    EXPECT_TRUE(play_game(game, {}).won());
    World world = new_world(game, {});
    const GameCommand next_wave{.verb = Verb::send_wave};
    while (world.outcome == Outcome::playing && !overran(world))
        step(world, {&next_wave, world.tick % 600 == 0 ? 1U : 0U});
    EXPECT_EQ(world.outcome, Outcome::lost);
}

INSTANTIATE_TEST_SUITE_P(Maps, Sample, testing::ValuesIn(sample_names()),
                         [](const auto& named) { return named.param; });

TEST(Samples, CoverEveryRuleSetAndAMaze) {
    std::set<std::string> kinds;
    for (const std::string& name : sample_names()) {
        const Level level = load_level(sample_path(name));
        kinds.insert(level.ground.maze ? "maze" : level.rules_origin.base);
    }
    EXPECT_EQ(kinds, (std::set<std::string>{"deterrence", "endless", "intercept", "layers", "maze"}));
}

TEST(Samples, TracedRoutesFollowTheirSources) {
    for (const std::string name : {"meadow", "spiral"}) {
        const std::vector<Vec2> source = flatten(load_level(sample_path("sources/" + name)).routes[0].nodes).points;
        const std::vector<Vec2> traced = flatten(load_level(sample_path(name)).routes[0].nodes).points;
        EXPECT_NEAR(polyline_length(traced) / polyline_length(source), 1, 0.02) << name;
        EXPECT_LT(distance(traced.front(), source.front()), 5) << name;
        for (const Vec2 point : resampled(source, 20))
            EXPECT_LT(nearest_on_polyline(traced, point).distance, 5) << name;
    }
}

TEST(Samples, TheCampaignIsFiveShortLevelsThatEachAddSomething) {
    const Campaign campaign = load_campaign(sample_path("campaign"));
    ASSERT_EQ(campaign.levels.size(), 5U);
    std::set<std::string> met;
    for (const CampaignLevel& entry : campaign.levels) {
        const Level level = load_level(entry.path);
        const std::size_t met_before = met.size();
        for (const Wave& wave : level.waves) {
            for (const SpawnGroup& group : wave.groups) met.insert(group.enemy);
        }
        EXPECT_GT(met.size(), met_before) << level.name;
        const double seconds = play_game(compile_game(level), {}).world.tick / 60.0;
        EXPECT_TRUE(seconds >= 30 && seconds <= 90) << level.name << ": " << seconds;
    }
}

}  // namespace
}  // namespace trackwright
