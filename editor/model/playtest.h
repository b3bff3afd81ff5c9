// The run that is played on the editor's canvas. Whatever takes more than a moment is done in the background, and
// the run stands still until it is.
#pragma once

#include <functional>
#include <string>

#include "editor/model/background.h"
#include "editor/model/workspace.h"
#include "runtime/lab/playtest/rehearsal.h"

namespace trackwright {

/// As a player's speed: as many ticks as fit in a frame.
inline constexpr double top_speed = 1000;

struct Playtest : Rehearsal {
    /// Throws InputError for a level that cannot be played.
    explicit Playtest(const Document& document, const RunSetup& setup = {});

    using CueMaker = std::function<Cue(const std::shared_ptr<const Game>&, Cancellation)>;
    /// Goes on from what `make` gives for the document's level, which may throw InputError.
    void prepare(const Document& document, CueMaker make);
    /// Goes on, paused, from what `own_run` once gave.
    void resume(const Document& document, Cue own);
    /// This moment of the run, unless the person has given none of its commands.
    [[nodiscard]] std::optional<Cue> own_run() const;

    /// Once a frame: takes finished work, and replays the run when the level has been edited.
    void follow(Workspace& workspace);
    /// Plays what a frame is worth, unless it is busy.
    void run_for(double elapsed_s);

    /// False while only input can change what is on screen, so that no frames need be drawn.
    [[nodiscard]] bool is_moving() const;
    bool was_moving = false;  ///< At the end of the last frame.

    bool busy() const { return job_.busy(); }
    /// Why the level as edited cannot be played, so that the run is still of an earlier one. Empty when it can.
    const std::string& fault() const { return fault_; }

private:
    enum class Purpose { edit, watch, resume };
    void arrive(Workspace& workspace, Cue ready);
    void start_job(const Document& document, CueMaker make);

    Background<Cue> job_;
    Revision revision_ = 0;
    Purpose purpose_ = Purpose::edit;   ///< Of the job.
    std::vector<GameCommand> watched_;  ///< The commands that a bot or a replay brought.
    std::string fault_;
};

}  // namespace trackwright
