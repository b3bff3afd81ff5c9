#include "runtime/view/player.h"

#include <utility>

#include "runtime/sim/queries.h"
#include "runtime/sim/step.h"

namespace trackwright {
namespace {

constexpr double longest_frame_s = 0.25;

bool commands_are_due(const Player& player, std::size_t from) {
    return from < player.replay.commands.size() && player.replay.commands[from].tick <= player.world.tick;
}

/// A recorded "play on" carries a replay past its win.
bool can_go_on(const Player& player) {
    return player.world.outcome == Outcome::playing || commands_are_due(player, player.commands_played);
}

void drop_lost_tower(Player& player) {
    if (player.hand.selected != 0 && find_tower(player.world, player.hand.selected) == nullptr) {
        player.hand = {.building = player.hand.building};
    }
}

}  // namespace

Player new_player(std::shared_ptr<const Game> game, const RunSetup& setup) {
    return {.world = new_world(std::move(game), setup), .replay = {.setup = setup}};
}

void replace_run(Player& player, World world, Replay replay, std::size_t commands_played) {
    std::optional<std::size_t>& building = player.hand.building;
    if (building) building = index_named(world.rules().towers, player.world.rules().towers[*building].name);
    player.world = std::move(world);
    player.replay = std::move(replay);
    player.commands_played = std::min(commands_played, player.replay.commands.size());
    player.flourishes.clear();
    drop_lost_tower(player);
}

void restart(Player& player) {
    const RunSetup setup = player.replay.setup;
    replace_run(player, new_world(player.world.game, setup), {.setup = setup}, 0);
    player.clock = {};
    player.shows_help = false;
    player.notice = {};
    ++player.restarts;
}

void show_notice(Player& player, std::string text, bool bad) {
    const double reading_s = 1.5 + 0.05 * static_cast<double>(text.size());
    player.notice = {std::move(text), bad, reading_s};
}

Refusal give_command(Player& player, const GameCommand& command) {
    const Refusal refusal = refusal_of(player.world, command);
    if (refusal != Refusal::none) {
        show_notice(player, std::string(refusal_text(refusal)), true);
        return refusal;
    }
    const std::size_t old_events = player.world.events.size();
    player.replay.commands.resize(player.commands_played);
    apply_and_record(player.world, command, player.replay);
    player.commands_played = player.replay.commands.size();
    add_flourishes(player.flourishes, std::span<const Event>(player.world.events).subspan(old_events));
    drop_lost_tower(player);
    return Refusal::none;
}

void play_tick(Player& player) {
    if (!can_go_on(player)) return;
    const std::size_t first = player.commands_played;
    while (commands_are_due(player, player.commands_played)) ++player.commands_played;
    step(player.world, {player.replay.commands.data() + first, player.commands_played - first});
    add_flourishes(player.flourishes, player.world.events);
    drop_lost_tower(player);
}

int advance(Player& player, double elapsed_s, const std::function<void(const World&)>& after_tick) {
    elapsed_s = std::clamp(elapsed_s, 0.0, longest_frame_s);
    player.shown_s += elapsed_s;
    player.notice.left_s -= elapsed_s;
    age_flourishes(player.flourishes, elapsed_s * std::clamp(player.speed, 1.0, 2.0));
    if (player.paused || player.shows_help) return 0;
    const int due = player.clock.ticks_due(elapsed_s, player.speed);
    int played = 0;
    for (; played < due && can_go_on(player); ++played) {
        play_tick(player);
        if (after_tick) after_tick(player.world);
    }
    return played;
}

Replay recording(const Player& player) {
    Replay replay = player.replay;
    replay.commands.resize(player.commands_played);
    seal(replay, player.world);
    return replay;
}

}  // namespace trackwright
