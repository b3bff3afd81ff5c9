#include "editor/ui/lab/runs.h"

#include "editor/model/playtest.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/play/playing.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/icons.h"
#include "runtime/base/input_error.h"
#include "runtime/level/proof.h"

namespace trackwright {
namespace {

Playtest& playtest_to_replace(Editor& editor) {
    editor.playtest ? set_run_aside(editor) : start_playtest(editor);
    return *editor.playtest;
}

void return_to_own_run(Editor& editor) {
    const std::shared_ptr<const Cue> own = std::exchange(editor.shell->run_aside, nullptr);
    if (!attempt(editor, [&] { playtest_to_replace(editor).resume(editor.document, *own); }))
        editor.shell->run_aside = own;
}

bool can_move(const Editor& editor) { return editor.playtest && !editor.playtest->busy(); }

void go_to_wave(Playtest& playtest, bool forwards) {
    // A wave that has only just begun is passed over, or playing on would always lead back to it.
    const int now = playtest.player.world.tick;
    int tick = forwards ? playtest.timeline().end_tick() : 0;
    for (const WaveLog& wave : playtest.timeline().waves()) {
        if (forwards && wave.started_at > now) tick = std::min(tick, wave.started_at);
        if (!forwards && wave.started_at < now - ticks_per_second) tick = wave.started_at;
    }
    playtest.seek(tick);
}

void open_replay(Editor& editor) {
    choose_file(editor, {"Open a replay", {".json"}},
                [](Editor& now, const std::filesystem::path& file) { watch_replay(now, load_replay(file)); });
}

void save_replay_as(Editor& editor) {
    const std::string stem = editor.path.empty() ? "level" : editor.path.stem().string();
    const auto save = [replay = editor.playtest->whole_replay()](Editor& now, const std::filesystem::path& file) {
        std::error_code missing;
        if (std::filesystem::equivalent(file, now.path, missing))
            throw InputError(file.string(), "this is the level itself");
        save_replay(replay, file);
        show_message(now, "Saved the replay as " + file.filename().string(), Tone::good);
    };
    choose_file(editor, {"Save the replay", {".json"}, true, editor.path.parent_path() / (stem + ".replay.json")},
                save);
}

bool is_proof(const Editor& editor) {
    if (!can_move(editor) || !editor.playtest->fault().empty()) return false;
    const Player& player = editor.playtest->player;
    const RunSetup& setup = player.replay.setup;
    const bool won = editor.playtest->timeline().outcome() == Outcome::won ||
                     has_outlasted(player.world, goal_waves(editor.level()));
    return won && !setup.sandbox && setup.first_wave == 1;
}

void keep_proof(Editor& editor) {
    editor.document.edit("Keep proof", [&](Level& level) { level.proof = editor.playtest->whole_replay(); });
    show_message(editor, "This run is kept with the level, as proof that it can be won.", Tone::good);
}

}  // namespace

void cue_bot(Editor& editor, Skill skill, const RunSetup& setup, int wave, bool hands_over) {
    const auto make = [=](const std::shared_ptr<const Game>& game, Cancellation cancellation) {
        return bot_cue(game, skill, setup, wave, hands_over, cancellation);
    };
    playtest_to_replace(editor).prepare(editor.document, make);
}

void watch_replay(Editor& editor, Replay replay) {
    const auto make = [replay = std::move(replay)](const std::shared_ptr<const Game>& game, Cancellation cancellation) {
        return Cue{Timeline(game, replay, cancellation)};
    };
    playtest_to_replace(editor).prepare(editor.document, make);
}

std::vector<Action> timeline_actions() {
    constexpr bool group = true;
    return {
        {"Play",
         "Previous wave",
         "PageUp",
         icon::rewind,
         [](Editor& editor) { go_to_wave(*editor.playtest, false); },
         can_move,
         {},
         group},
        {"Play", "Step back", ",", icon::step_back, [](Editor& editor) { editor.playtest->step_by(-1); }, can_move},
        {"Play", "Step forward", ".", icon::step_forward, [](Editor& editor) { editor.playtest->step_by(1); },
         can_move},
        {"Play", "Next wave", "PageDown", icon::fast_forward,
         [](Editor& editor) { go_to_wave(*editor.playtest, true); }, can_move},
        {"Play", "Take over", "", "", [](Editor& editor) { editor.playtest->take_over(); },
         [](const Editor& editor) { return can_move(editor) && editor.playtest->is_watching(); }},
        {"Play", "Back to my last run", "Shift+F5", icon::undo, return_to_own_run,
         [](const Editor& editor) { return editor.shell->run_aside != nullptr; }},
        {"Play", "Open a replay…", "", icon::folder_open, open_replay, {}, {}, group},
        {"Play", "Save the replay…", "", icon::save, save_replay_as, can_move},
        {"Play", "Keep as proof", "", icon::trophy, keep_proof, is_proof},
    };
}

Stage overlay_stage(const View& view) { return {{{view.corner, view.size}, view.density}, {view.origin, view.zoom}}; }

}  // namespace trackwright
