#include "runtime/lab/playtest/rehearsal.h"

#include "runtime/base/input_error.h"
#include "runtime/bots/bot.h"

namespace trackwright {

Cue bot_cue(const std::shared_ptr<const Game>& game, Skill skill, const RunSetup& setup, int wave, bool hands_over,
            Cancellation cancellation) {
    // The whole game, as a bot plans differently when it knows that it will stop early.
    const int last_wave = std::max(wave, goal_waves(game->level));
    BotRun run = play_game(game, {skill, setup, last_wave}, cancellation);
    const auto index = static_cast<std::size_t>(wave - setup.first_wave);
    if (index >= run.log.waves.size()) {
        throw InputError("The " + std::string(skill_name(skill)) + " bot got no further than wave " +
                         std::to_string(run.world.wave) + ". Try a stronger one, or free money.");
    }
    const int tick = run.log.waves[index].started_at;
    std::vector<GameCommand>& commands = run.replay.commands;
    const auto next = std::find_if(commands.begin(), commands.end(), [&](const GameCommand& command) {
        return command.tick > tick || (command.tick == tick && command.verb == Verb::send_wave);
    });
    const auto played = static_cast<std::size_t>(next - commands.begin());
    if (hands_over) {
        commands.resize(played);
        run.replay.ticks = tick;
        run.replay.state_hash.clear();
    }
    return {Timeline(game, std::move(run.replay), cancellation), tick, played};
}

Rehearsal::Rehearsal(const std::shared_ptr<const Game>& game, const RunSetup& setup)
    : player(new_player(game, setup)), timeline_(game, player.replay), log_{.heat = empty_heat(*game)} {}

void Rehearsal::follow_player() {
    if (player.restarts != restarts_) {
        restarts_ = player.restarts;
        go_to({Timeline(timeline_.game(), player.replay)});
    } else if (player.replay.commands != timeline_.replay().commands) {
        take_over();
    }
}

void Rehearsal::play_for(double elapsed_s) {
    const int end_tick = timeline_.end_tick();
    const bool watching = is_watching();
    advance(player, elapsed_s, [&](const World& /*world*/) { after_tick(); });
    if (!watching || player.world.tick < end_tick) return;
    player.paused = player.world.outcome == Outcome::playing;
}

bool Rehearsal::rush(int ticks) {
    for (int i = 0; i < ticks; ++i) {
        if (has_nothing_to_play()) return false;
        const bool watching = is_watching();
        play_tick(player);
        after_tick();
        if (!watching || is_watching()) continue;
        player.paused = player.world.outcome == Outcome::playing;
        return false;
    }
    return true;
}

void Rehearsal::step_by(int ticks) {
    player.paused = true;
    if (ticks < 0) return seek(player.world.tick + ticks);
    for (int i = 0; i < ticks; ++i) {
        const int before = player.world.tick;
        play_tick(player);
        if (player.world.tick > before) after_tick();
    }
}

void Rehearsal::seek(int tick) { show(timeline_.moment_at(tick, tick >= timeline_.end_tick() ? SIZE_MAX : 0)); }

void Rehearsal::take_over() {
    player.replay.commands.resize(player.commands_played);
    timeline_.branch(player.world, log_, player.replay);
    wanted_tick_ = 0;
}

void Rehearsal::go_to(Cue cue) {
    timeline_ = std::move(cue.timeline);
    show(timeline_.moment_at(cue.tick, cue.commands_played));
    wanted_tick_ = cue.tick;
    wanted_commands_ = cue.commands_played;
}

Cue Rehearsal::cue() const {
    if (wanted_tick_ > player.world.tick) return {timeline_, wanted_tick_, wanted_commands_};
    return {timeline_, player.world.tick, player.commands_played};
}

Replay Rehearsal::whole_replay() const {
    Replay replay = timeline_.replay();
    const Moment end = timeline_.moment_at(timeline_.end_tick(), SIZE_MAX);
    replay.commands.resize(end.commands_played);
    seal(replay, end.world);
    return replay;
}

void Rehearsal::show(Moment moment) {
    log_ = std::move(moment.log);
    replace_run(player, std::move(moment.world), timeline_.replay(), moment.commands_played);
    wanted_tick_ = 0;
}

void Rehearsal::after_tick() {
    log_step(log_, player.world);
    timeline_.record(player.world, log_, player.commands_played);
}

bool Rehearsal::has_nothing_to_play() const {
    const World& world = player.world;
    if (is_watching()) return false;
    return world.outcome != Outcome::playing || (world.live_waves.empty() && world.next_wave_at == never);
}

}  // namespace trackwright
