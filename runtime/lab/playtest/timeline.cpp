#include "runtime/lab/playtest/timeline.h"

#include "runtime/base/files.h"
#include "runtime/lab/wave_swap.h"
#include "runtime/sim/step.h"

namespace trackwright {
namespace {

// A few milliseconds of play lie between saves, whether the map is empty or crowded.
constexpr std::int64_t effort_between_saves = 200'000;
constexpr std::int64_t ticks_between_saves = 30 * ticks_per_second;
constexpr std::size_t max_saved_bytes = 256 * megabyte;

std::size_t rough_bytes(const Moment& moment) {
    constexpr std::size_t grids_and_heat = 64'000;
    const World& world = moment.world;
    return grids_and_heat + world.enemies.size() * sizeof(Enemy) + world.towers.size() * sizeof(Tower) +
           world.shots.size() * sizeof(Shot) + world.events.size() * sizeof(Event) +
           moment.log.waves.size() * sizeof(WaveLog);
}

/// Carries out the commands that are due, up to number `limit`.
void give_due(Moment& moment, const Replay& replay, std::size_t limit, std::vector<RefusedCommand>* refused = nullptr) {
    for (; moment.commands_played < std::min(limit, replay.commands.size()); ++moment.commands_played) {
        const GameCommand& command = replay.commands[moment.commands_played];
        if (command.tick > moment.world.tick) return;
        const Refusal refusal = apply_command(moment.world, command);
        if (refusal != Refusal::none && refused != nullptr) refused->push_back({command, refusal});
    }
}

void step_on(Moment& moment) {
    step(moment.world);
    log_step(moment.log, moment.world);
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const Game> game, Replay replay, Cancellation cancellation)
    : game_(std::move(game)), replay_(std::move(replay)) {
    save({new_world(game_, replay_.setup), {.heat = empty_heat(*game_)}});
    play_out(*saves_.front(), cancellation);
}

Timeline Timeline::under(std::shared_ptr<const Game> game, Cancellation cancellation) const {
    const int common = waves_in_common(game_->level, game->level);
    if (saves_.front()->world.wave > common) return {std::move(game), replay_, cancellation};
    const auto unchanged = [&](const auto& saved) { return saved->world.wave <= common; };
    Moment moment = **(std::partition_point(saves_.begin(), saves_.end(), unchanged) - 1);
    move_to_game(moment.world, game);
    Timeline edited = *this;
    edited.game_ = std::move(game);
    edited.forget_after(moment.world, moment.log);
    edited.play_out(std::move(moment), cancellation);
    return edited;
}

Moment Timeline::moment_at(int tick, std::size_t commands_played) const {
    tick = std::clamp(tick, 0, end_tick_);
    const auto not_later = [&](const auto& saved) { return saved->world.tick <= tick; };
    Moment moment = **(std::partition_point(saves_.begin(), saves_.end(), not_later) - 1);
    move_to_game(moment.world, game_);
    for (int left = tick - moment.world.tick; left > 0; --left) {
        give_due(moment, replay_, SIZE_MAX);
        step_on(moment);
    }
    give_due(moment, replay_, commands_played);
    return moment;
}

void Timeline::record(const World& world, const RunLog& log, std::size_t commands_played) {
    if (world.tick <= end_tick_) return;
    end_tick_ = world.tick;
    replay_.ticks = std::max(replay_.ticks, world.tick);
    outcome_ = world.outcome;
    if (waves_.size() != log.waves.size()) waves_ = log.waves;
    if (world.lives != (losses_.empty() ? starting_lives() : losses_.back().lives_left)) {
        losses_.push_back({world.tick, world.lives});
    }
    const World& last = saves_.back()->world;
    if (world.effort - last.effort >= effort_between_saves * sparseness_ ||
        world.tick - last.tick >= ticks_between_saves * sparseness_) {
        save({world, log, commands_played});
    }
}

void Timeline::branch(const World& world, const RunLog& log, Replay replay) {
    forget_after(world, log);
    replay_ = std::move(replay);
    replay_.ticks = world.tick;
}

void Timeline::play_out(Moment moment, Cancellation cancellation) {
    const World& world = moment.world;
    while (true) {
        give_due(moment, replay_, SIZE_MAX, &refused_);
        if (world.tick >= replay_.ticks || world.outcome != Outcome::playing || overran(world) || cancellation.asked())
            break;
        step_on(moment);
        record(world, moment.log, moment.commands_played);
    }
    outcome_ = world.outcome;
    for (std::size_t i = moment.commands_played; i < replay_.commands.size(); ++i) {
        refused_.push_back({replay_.commands[i], Refusal::game_over});
    }
}

void Timeline::forget_after(const World& world, const RunLog& log) {
    end_tick_ = world.tick;
    outcome_ = world.outcome;
    waves_ = log.waves;
    std::erase_if(saves_, [&](const auto& saved) { return saved->world.tick > world.tick; });
    std::erase_if(losses_, [&](const LifeLoss& loss) { return loss.tick > world.tick; });
    std::erase_if(refused_, [&](const RefusedCommand& refused) { return refused.command.tick >= world.tick; });
}

void Timeline::save(Moment moment) {
    saves_.push_back(std::make_shared<Moment>(std::move(moment)));
    std::size_t bytes = 0;
    for (const auto& saved : saves_) bytes += rough_bytes(*saved);
    if (bytes <= max_saved_bytes) return;
    for (std::size_t i = 1; 2 * i < saves_.size(); ++i) saves_[i] = saves_[2 * i];
    saves_.resize((saves_.size() + 1) / 2);
    sparseness_ *= 2;
}

}  // namespace trackwright
