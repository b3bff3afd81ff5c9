// A run that a person plays, watches and rewinds. It has no UI, and never blocks for more than a short replay.
#pragma once

#include "runtime/bots/skill.h"
#include "runtime/lab/playtest/timeline.h"
#include "runtime/view/player.h"

namespace trackwright {

/// A timeline, and where on it to begin.
struct Cue {
    Timeline timeline;
    int tick = 0;
    std::size_t commands_played = 0;  ///< As for `Timeline::moment_at`.
};

/// Just before `wave` is sent, in the game that a bot plays to its end or, with `hands_over`, only to there.
/// Throws InputError when the bot does not get that far.
[[nodiscard]] Cue bot_cue(const std::shared_ptr<const Game>& game, Skill skill, const RunSetup& setup, int wave,
                          bool hands_over, Cancellation cancellation = {});

class Rehearsal {
public:
    /// Throws InputError as `new_world` does.
    explicit Rehearsal(const std::shared_ptr<const Game>& game, const RunSetup& setup = {});

    /// Give it input as usual, then call `follow_player`. Leave its clock to `play_for`.
    Player player;

    /// Notices a restart, or a new command, which takes the run over from this moment.
    void follow_player();

    /// Plays what `elapsed_s` is worth at the player's speed. It pauses on reaching the end of a recording.
    void play_for(double elapsed_s);
    /// Plays so many ticks, or as many as there are before it must stop. False when it stopped early.
    bool rush(int ticks);
    /// Backwards or forwards, paused.
    void step_by(int ticks);
    void seek(int tick);
    /// Forgets what was still to come.
    void take_over();

    void go_to(Cue cue);
    /// This moment, for going to again on `timeline().under` an edited level.
    [[nodiscard]] Cue cue() const;

    const Timeline& timeline() const { return timeline_; }
    const RunLog& log() const { return log_; }
    bool is_watching() const { return player.world.tick < timeline_.end_tick(); }
    /// The game is over, or waits for a wave to be sent.
    [[nodiscard]] bool has_nothing_to_play() const;
    /// All of the run, not only up to this moment, as it would be saved.
    [[nodiscard]] Replay whole_replay() const;

private:
    void show(Moment moment);
    void after_tick();

    Timeline timeline_;
    RunLog log_;
    int restarts_ = 0;
    /// Past the world's tick when an edit has ended the game sooner, so that undoing it comes back here.
    int wanted_tick_ = 0;
    std::size_t wanted_commands_ = 0;
};

}  // namespace trackwright
