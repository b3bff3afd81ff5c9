#include <gtest/gtest.h>

#include <thread>

#include "editor/lab/difficulty_survey.h"
#include "editor/lab/wave_tuner.h"
#include "editor/model/playtest.h"
#include "runtime/sim/snapshot.h"
#include "tests/lab/levels.h"

namespace trackwright {
namespace {

/// Calls `frame` as the editor would, until the job is done.
template <class Job, class Frame>
void settle(const Job& job, Frame frame) {
    for (frame(); job.busy(); frame()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

class InTheEditor : public testing::Test {
protected:
    void follow(Playtest& playtest) {
        settle(playtest, [&] { playtest.follow(workspace); });
    }

    Workspace workspace{Document(short_level(2))};
    Document& document = workspace.document;
};

TEST_F(InTheEditor, ARunFollowsEditsAndKeepsACommandGivenMeanwhile) {
    Playtest playtest(document);
    give_command(playtest.player, {.verb = Verb::send_wave});
    playtest.run_for(0.2);
    document.edit("Enrich", [](Level& level) { level.rules.economy.money = 1000; });
    playtest.follow(workspace);
    give_command(playtest.player, {.verb = Verb::build, .tower = "gun", .at = {300, 180}});
    follow(playtest);
    EXPECT_EQ(playtest.player.world.tick, 12);
    EXPECT_EQ(playtest.player.world.towers.size(), 1U);
    EXPECT_EQ(playtest.player.world.money, 1000 - document.level().rules.towers[0].cost);
}

TEST_F(InTheEditor, ARunOutlivesAnEditThatCannotBePlayed) {
    Playtest playtest(document);
    document.edit("Break", [](Level& level) { level.waves[0].groups[0].enemy = "nobody"; });
    follow(playtest);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "nobody", playtest.fault());
    EXPECT_EQ(give_command(playtest.player, {.verb = Verb::send_wave}), Refusal::none);
    document.undo();
    follow(playtest);
    EXPECT_EQ(playtest.fault(), "");
    EXPECT_EQ(playtest.player.world.wave, 1);
}

TEST_F(InTheEditor, TopSpeedPlaysAReplayToItsRecordedEnd) {
    const Replay replay = bot_game(document.level()).replay;
    Playtest playtest(document);
    playtest.prepare(
        document, [&](const std::shared_ptr<const Game>& game, Cancellation) { return Cue{Timeline(game, replay)}; });
    follow(playtest);
    playtest.player.speed = top_speed;
    while (playtest.is_watching()) playtest.run_for(0.02);
    EXPECT_EQ(state_hash_text(playtest.player.world), replay.state_hash);
    EXPECT_TRUE(workspace.messages.empty());
}

TEST_F(InTheEditor, ThePersonsOwnRunCanBeResumedAfterWatchingAnother) {
    Playtest playtest(document);
    EXPECT_FALSE(playtest.own_run());
    give_command(playtest.player, {.verb = Verb::build, .tower = "gun", .at = {300, 180}});
    give_command(playtest.player, {.verb = Verb::send_wave});
    playtest.run_for(0.2);
    const std::string hash = state_hash_text(playtest.player.world);
    const Cue own = playtest.own_run().value_or(Playtest(document).cue());

    playtest.prepare(document, [](const std::shared_ptr<const Game>& game, Cancellation) {
        return bot_cue(game, Skill::steady, {}, 2, false);
    });
    follow(playtest);
    EXPECT_NE(state_hash_text(playtest.player.world), hash);
    EXPECT_FALSE(playtest.own_run());

    playtest.resume(document, own);
    follow(playtest);
    EXPECT_EQ(state_hash_text(playtest.player.world), hash);
    EXPECT_TRUE(playtest.player.paused);
    EXPECT_TRUE(playtest.own_run());
}

TEST_F(InTheEditor, OutOfSightTheCurveStaysRough) {
    DifficultySurvey survey;
    settle(survey, [&] { survey.update(document, "", false); });
    EXPECT_TRUE(survey.is_current());
    EXPECT_EQ(survey.result()->balance.runs, first_curve_runs);
}

TEST_F(InTheEditor, TheCurveSharpensRestsAndFollowsOnlyEditsThatChangePlay) {
    document.edit("Shorten",
                  [](Level& level) { level.waves = {{{{.enemy = "runner", .count = 3, .spacing_s = 0.1}}}}; });
    DifficultySurvey survey;
    const auto frame = [&] { survey.update(document, ""); };
    settle(survey, frame);
    EXPECT_EQ(survey.result()->balance.runs, 300);
    document.edit("Rename", [](Level& level) { level.name = "Other"; });
    frame();
    EXPECT_FALSE(survey.busy());
    document.edit("Add a wave", [](Level& level) { level.waves.push_back(level.waves[0]); });
    for (frame(); !survey.is_current(); frame()) std::this_thread::yield();
    EXPECT_EQ(survey.result()->balance.runs, first_curve_runs);
    EXPECT_EQ(survey.result()->balance.wave_count(), 2U);
    document.edit("Break", [](Level& level) { level.waves.clear(); });
    settle(survey, frame);
    EXPECT_EQ(survey.result(), nullptr);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "no waves", survey.fault());
}

TEST_F(InTheEditor, TuningIsOneUndoStepAndNeverOverwritesALaterEdit) {
    const Level before = document.level();
    const TuneOptions options{.target = {0.45, 0.45}, .runs = 6};
    WaveTuner tuner;
    tuner.start(document, options);
    settle(tuner, [&] { tuner.update(workspace); });
    EXPECT_NE(document.level().waves, before.waves);
    document.undo();
    EXPECT_EQ(document.level(), before);

    tuner.start(document, options);
    document.edit("Set count", [](Level& level) { level.waves[0].groups[0].count = 3; });
    settle(tuner, [&] { tuner.update(workspace); });
    EXPECT_EQ(document.undo_name(), "Set count");
}

}  // namespace
}  // namespace trackwright
