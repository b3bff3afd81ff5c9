#include "runtime/sim/placement.h"
#include "runtime/view/actions.h"
#include "runtime/view/hud/hud.h"
#include "runtime/view/map/scene.h"

namespace trackwright {
namespace {

constexpr double tap_reach_px = 26;

Intent intent_of_enter(const Player& player) {
    if (player.world.outcome == Outcome::playing) return {};
    return {player.world.outcome == Outcome::won && player.venue.has_next_level ? Deed::next_level : Deed::restart};
}

Intent intent_of_key(const Player& player, char key) {
    if (key >= '0' && key <= '9') return {Deed::pick, key == '0' ? 9 : key - '1'};
    switch (key) {
        case ' ':
        case 'n': return {player.shows_help ? Deed::help : Deed::send_wave};
        case 'l': return {Deed::aim};
        case 'r': return {Deed::restart};
        case 'd': return {Deed::difficulty};
        case 'p': return {Deed::pause};
        case 'f': return {Deed::speed};
        case 'h': return {Deed::help};
        case 'u': return {Deed::upgrade};
        case 'q': return {Deed::upgrade, 0};
        case 'w': return {Deed::upgrade, 1};
        case 'e': return {Deed::upgrade, 2};
        case 's': return {Deed::sell};
        case 't': return {Deed::target};
        case 'm': return {Deed::move};
        case escape_key: return {player.shows_help ? Deed::help : Deed::put_down};
        case enter_key: return intent_of_enter(player);
        default: return {};
    }
}

void click_map(Player& player, const Stage& stage) {
    const auto point_of = [&](Vec2 on_screen) { return world_point(*player.world.game, stage.camera, on_screen); };
    Hand& hand = player.hand;
    std::optional<GameCommand> command = command_of_click(player, point_of(*player.pointer));
    if (!command) {
        const Tower* tower = tower_at(player.world, point_of(*player.pointer));
        hand = {.building = tower != nullptr ? hand.building : std::nullopt,
                .selected = tower != nullptr ? tower->id : 0};
        return;
    }
    if (player.touch && command->verb != Verb::upgrade) {
        if (!hand.tapped || distance(*hand.tapped, *player.pointer) > tap_reach_px * stage.viewport.density) {
            hand.tapped = player.pointer;
            return;
        }
        // It goes where the ghost stood, however the second tap strayed.
        (command->verb == Verb::move ? command->to : command->at) = tidy(point_of(*hand.tapped));
        hand.tapped.reset();
    }
    if (give_command(player, *command) != Refusal::none) return;
    hand.moving = false;
    if (command->verb == Verb::build) hand.selected = player.world.last_tower_id;
}

}  // namespace

Intent handle_input(Player& player, const PlayerInput& input, const Stage& stage) {
    Intent for_venue;
    const auto act = [&](Intent intent) {
        if (!carry_out(player, intent)) for_venue = intent;
    };
    for (const char key : input.keys) act(intent_of_key(player, key));
    if (input.cancelled) act(intent_of_key(player, escape_key));

    player.pointer = input.pointer;
    player.touch = input.touch;
    player.pointer_on_hud = false;
    if (!input.pointer) return for_venue;
    DrawList unseen;
    const std::optional<Intent> under_pointer = lay_out_hud(unseen, player, stage).under_pointer;
    player.pointer_on_hud = under_pointer.has_value();
    if (input.clicked && under_pointer) act(*under_pointer);
    if (input.clicked && !under_pointer) click_map(player, stage);
    return for_venue;
}

}  // namespace trackwright
