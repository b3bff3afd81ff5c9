#include "editor/model/playtest.h"

#include <utility>

#include "runtime/base/input_error.h"

namespace trackwright {
namespace {

bool has_moving_parts(const World& world) {
    return !world.shots.empty() || !world.bees.empty() || std::ranges::any_of(world.towers, &Tower::walking);
}

Playtest::CueMaker replaying(Cue before) {
    return [before = std::move(before)](const std::shared_ptr<const Game>& game, Cancellation cancellation) {
        return Cue{before.timeline.under(game, cancellation), before.tick, before.commands_played};
    };
}

}  // namespace

Playtest::Playtest(const Document& document, const RunSetup& setup)
    : Rehearsal(compile_game(document.level()), setup), revision_(document.revision()) {}

void Playtest::prepare(const Document& document, CueMaker make) {
    purpose_ = Purpose::watch;
    start_job(document, std::move(make));
}

void Playtest::resume(const Document& document, Cue own) {
    purpose_ = Purpose::resume;
    start_job(document, replaying(std::move(own)));
}

std::optional<Cue> Playtest::own_run() const {
    const std::vector<GameCommand>& commands = timeline().replay().commands;
    if (std::ranges::mismatch(commands, watched_).in1 == commands.end()) return std::nullopt;
    return cue();
}

void Playtest::follow(Workspace& workspace) {
    follow_player();
    try {
        if (std::optional<Cue> ready = job_.take()) arrive(workspace, std::move(*ready));
    } catch (const InputError& error) {
        if (std::exchange(purpose_, Purpose::edit) != Purpose::edit) {
            show_message(workspace, error.what(), Tone::error);
            revision_ = 0;  // An edit's replay may have been cancelled for it.
        } else {
            fault_ = error.what();
        }
    }
    // A replay under way is let finish, or a dragged slider would cancel every one.
    if (busy() || revision_ == workspace.document.revision()) return;
    start_job(workspace.document, replaying(cue()));
}

void Playtest::run_for(double elapsed_s) {
    constexpr std::chrono::milliseconds rush_per_frame{12};
    follow_player();
    if (busy()) return;
    const double speed = player.speed;
    if (speed < top_speed || player.paused || player.shows_help) return play_for(elapsed_s);
    player.speed = 1;
    play_for(elapsed_s);
    player.speed = speed;
    const auto until = std::chrono::steady_clock::now() + rush_per_frame;
    while (!player.paused && std::chrono::steady_clock::now() < until && rush(8)) {
    }
}

bool Playtest::is_moving() const {
    if (player.notice.left_s > 0 || !player.flourishes.empty()) return true;
    const World& world = player.world;
    const bool running = !player.paused && !player.shows_help && !busy();
    return running && (!has_nothing_to_play() || (world.outcome == Outcome::playing && has_moving_parts(world)));
}

void Playtest::arrive(Workspace& workspace, Cue ready) {
    const Purpose purpose = std::exchange(purpose_, Purpose::edit);
    if (purpose == Purpose::edit && ready.timeline.replay().commands != timeline().replay().commands) {
        revision_ = 0;  // The player has acted meanwhile, so the run must be replayed with that too.
        return;
    }
    go_to(std::move(ready));
    fault_.clear();
    if (purpose == Purpose::resume) {
        watched_.clear();
        player.paused = true;
    }
    if (purpose != Purpose::watch) return;
    watched_ = timeline().replay().commands;
    player.paused = !is_watching() && !has_nothing_to_play();  // Handed over with the clock running.
    const std::string& recorded = timeline().replay().state_hash;
    if (!recorded.empty() && recorded != whole_replay().state_hash) {
        show_message(workspace, "This run ends differently from its recording, as the level has changed.",
                     Tone::warning);
    }
}

void Playtest::start_job(const Document& document, CueMaker make) {
    revision_ = document.revision();
    job_.start([level = document.snapshot(), make = std::move(make)](Progress& progress) {
        return make(compile_game(*level), {&progress.cancelled});
    });
}

}  // namespace trackwright
