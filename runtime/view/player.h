// One run as a person plays it. Each frame a host calls:
//
//     handle_input(player, input, stage);
//     advance(player, elapsed_s);
//     draw_map(list, player, stage);
//     draw_hud(list, player, stage);
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/sim/replay.h"
#include "runtime/view/flourishes.h"
#include "runtime/view/input.h"
#include "runtime/view/stage.h"

namespace trackwright {

/// What the person has in hand.
struct Hand {
    std::optional<std::size_t> building;  ///< A tower type.
    TowerId selected = 0;
    bool moving = false;         ///< The next click says where the selected tower walks to.
    std::optional<Vec2> tapped;  ///< Where a finger put the ghost, on screen.
    bool operator==(const Hand&) const = default;
};

/// A line that shows for a moment, such as the reason for a refusal.
struct Notice {
    std::string text;
    bool bad = false;
    double left_s = 0;
};

enum class Deed {
    none,
    pick,  ///< `index` is a place in the shop.
    turn_page,
    put_down,
    upgrade,  ///< `index` is the path.
    sell,
    target,
    move,
    send_wave,
    aim,
    play_on,
    difficulty,
    pause,
    speed,
    restart,
    help,
    save_replay,  ///< This and the rest are for the venue to carry out.
    list_levels,
    next_level,
    open_level,
};

struct Intent {
    Deed deed = Deed::none;
    int index = -1;  ///< -1: the next, or the likeliest.
    bool operator==(const Intent&) const = default;
};

struct ScoreRow {
    int rank = 1;
    double score = 0;
    std::string detail;
    std::string date;
    bool is_this_run = false;
};

/// What the place of play adds to the HUD. A playtest has none of it.
struct Venue {
    std::string title;
    bool saves_replays = false;
    bool lists_levels = false;
    bool has_next_level = false;
    std::vector<ScoreRow> scores;
};

struct Player {
    World world;
    /// The setup and every command given. Those from `commands_played` on are still to come, as when watching a
    /// replay. A new command takes over: it drops them.
    Replay replay;
    std::size_t commands_played = 0;
    int restarts = 0;  ///< Counts the person's fresh starts, so that a host can tell.

    TickClock clock;
    bool paused = false;
    double speed = 1;

    Hand hand;
    std::optional<Vec2> pointer;  ///< On screen.
    bool pointer_on_hud = false;
    bool touch = false;
    bool shows_help = false;  ///< The menu, which also stops the clock.
    int shop_page = 0;
    Venue venue;
    Notice notice;
    Flourishes flourishes;
    double shown_s = 0;  ///< Real time, for idle animation.
};

/// Throws InputError as `new_world` does.
[[nodiscard]] Player new_player(std::shared_ptr<const Game> game, const RunSetup& setup = {});

/// Goes on from another world, which may be of another level, with the first `commands_played` of `replay` behind it.
/// Speed and pause stay, and so does the hand where it still makes sense.
void replace_run(Player& player, World world, Replay replay, std::size_t commands_played);

/// The same level and setup from the start.
void restart(Player& player);

/// Applies and records a command at once, even while paused. A refusal shows as a notice.
Refusal give_command(Player& player, const GameCommand& command);

void show_notice(Player& player, std::string text, bool bad = false);

/// Returns what the person asked of the venue, if anything.
Intent handle_input(Player& player, const PlayerInput& input, const Stage& stage);

/// Plays the replay's commands that are due and then one tick, even while paused.
void play_tick(Player& player);

/// Plays the whole ticks that `elapsed_s` of real time is worth, and returns how many. A stall counts as 0.25 s.
int advance(Player& player, double elapsed_s, const std::function<void(const World&)>& after_tick = {});

/// The run so far, sealed, as it would be saved.
[[nodiscard]] Replay recording(const Player& player);

/// The map, all that is on it, and what the pointer would do there. With `backdrop` off, the host paints the art.
void draw_map(DrawList& list, const Player& player, const Stage& stage, bool backdrop = true);
void draw_hud(DrawList& list, const Player& player, const Stage& stage);

/// The part of the viewport between the HUD's bars.
[[nodiscard]] Box map_area(const Viewport& viewport);
/// Shows a whole map of `size_px` there.
[[nodiscard]] Camera fitted_camera(Vec2 size_px, const Viewport& viewport);

}  // namespace trackwright
