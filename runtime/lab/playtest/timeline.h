// A run as its commands, with saved worlds along the way, so that any moment of it is a short replay away.
#pragma once

#include <memory>
#include <vector>

#include "runtime/bots/cancellation.h"
#include "runtime/bots/run_log.h"
#include "runtime/sim/replay.h"

namespace trackwright {

struct Moment {
    World world;
    RunLog log;
    std::size_t commands_played = 0;
};

struct LifeLoss {
    int tick = 0;
    std::int64_t lives_left = 0;
};

/// Cheap to copy, as copies share their saved worlds.
class Timeline {
public:
    /// Plays `replay` to its end. Throws InputError as `new_world` does.
    Timeline(std::shared_ptr<const Game> game, Replay replay, Cancellation cancellation = {});

    /// The same commands under an edited level. Those that are refused stay in the replay, so undoing the edit brings
    /// them back. When only waves changed, play before the first of them is not repeated.
    [[nodiscard]] Timeline under(std::shared_ptr<const Game> game, Cancellation cancellation = {}) const;

    /// At `tick`, or at the end if that is sooner. Of the commands given at that very tick, those before
    /// `commands_played` have been carried out.
    [[nodiscard]] Moment moment_at(int tick, std::size_t commands_played = 0) const;

    /// Call it after each tick of play, which lengthens the run once that is past its end.
    void record(const World& world, const RunLog& log, std::size_t commands_played);

    /// From the moment of `world` on, the run is `replay`. What was to come is forgotten.
    void branch(const World& world, const RunLog& log, Replay replay);

    const std::shared_ptr<const Game>& game() const { return game_; }
    const Replay& replay() const { return replay_; }
    int end_tick() const { return end_tick_; }
    Outcome outcome() const { return outcome_; }
    const std::vector<WaveLog>& waves() const { return waves_; }  ///< Trust only their numbers and starts.
    const std::vector<LifeLoss>& losses() const { return losses_; }
    const std::vector<RefusedCommand>& refused() const { return refused_; }
    std::int64_t starting_lives() const { return saves_.front()->world.lives; }

private:
    void play_out(Moment moment, Cancellation cancellation);
    void forget_after(const World& world, const RunLog& log);
    void save(Moment moment);

    std::shared_ptr<const Game> game_;
    Replay replay_;
    std::vector<std::shared_ptr<const Moment>> saves_;  ///< In order, each before the commands of its tick.
    std::int64_t sparseness_ = 1;                       ///< Doubles when the saves outgrow their memory.
    int end_tick_ = 0;
    Outcome outcome_ = Outcome::playing;
    std::vector<WaveLog> waves_;
    std::vector<LifeLoss> losses_;
    std::vector<RefusedCommand> refused_;
};

}  // namespace trackwright
