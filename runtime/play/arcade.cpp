#include "runtime/play/arcade.h"

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/play/level_list.h"
#include "runtime/sim/queries.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr std::size_t scores_shown = 4;

Stage stage_of(const Arcade& arcade, const Viewport& viewport) {
    const ArcadeLevel& level = arcade.levels[arcade.current];
    return {viewport, fitted_camera(level.game->level.art.size(), viewport), level.pictures};
}

RunRecord standing_of(const Arcade& arcade) {
    const World& world = arcade.player.world;
    const ArcadeLevel& level = arcade.levels[arcade.current];
    return {.campaign = arcade.name,
            .level = level.name,
            .edition = level.edition,
            .difficulty = world.difficulty.name,
            .score = static_cast<double>(score_of(world)),
            .waves = world.waves_cleared,
            .lives = static_cast<int>(std::clamp<std::int64_t>(world.lives, 0, 1'000'000'000)),
            .won = world.outcome == Outcome::won || (arcade.result && arcade.result->won),
            .played_s = tidy(world.tick * tick_s),
            .date = arcade.today};
}

/// The best few, and this run wherever it came.
void list_scores(Arcade& arcade) {
    Player& player = arcade.player;
    const auto runs = runs_of(arcade.records, arcade.levels[arcade.current].edition, player.world.difficulty.name);
    const auto place =
        static_cast<std::size_t>(std::find(runs.rbegin(), runs.rend(), arcade.result).base() - runs.begin());
    player.venue.scores.clear();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (i >= scores_shown && i + 1 != place) continue;
        const RunRecord& run = runs[i];
        const std::string detail =
            (run.won ? "Won, " : "") + counted(run.waves, "wave") + " in " + clock_text(run.played_s);
        player.venue.scores.push_back({static_cast<int>(i) + 1, run.score, detail, run.date, i + 1 == place});
    }
}

/// A run counts once it has ended or cleared a wave, and again if it is played on.
std::optional<RunRecord> record_run(Arcade& arcade, const RunRecord& run, bool ended) {
    const bool is_new = !arcade.result || arcade.result->played_s < run.played_s;
    if (!is_new || (!ended && run.waves == 0)) return std::nullopt;
    arcade.records.push_back(run);
    arcade.result = run;
    list_scores(arcade);
    return run;
}

void begin_run(Arcade& arcade) {
    arcade.result.reset();
    // Waves that come by the clock wait until the person is at the controls.
    arcade.player.paused = arcade.player.world.next_wave_at != never;
    list_scores(arcade);
}

void open_level(Arcade& arcade, std::size_t index) {
    const ArcadeLevel& level = arcade.levels[index];
    const std::string& last_choice = arcade.player.replay.setup.difficulty;
    const bool has_it = index_named(level.game->rules().difficulties, last_choice).has_value();
    Player player = new_player(level.game, {.difficulty = has_it ? last_choice : ""});
    player.venue = {level.name, true, arcade.levels.size() > 1, index + 1 < arcade.levels.size()};
    player.touch = arcade.player.touch;
    arcade.player = std::move(player);
    arcade.current = index;
    arcade.in_menu = false;
    begin_run(arcade);
    if (!level.summary.empty()) show_notice(arcade.player, level.summary);
}

void use_level_list(Arcade& arcade, const PlayerInput& input, const Viewport& viewport) {
    arcade.player.pointer = input.pointer;
    arcade.player.touch = input.touch;
    if (const auto level = chosen_level(arcade, input, viewport)) open_level(arcade, *level);
}

}  // namespace

Arcade open_arcade(const Playlist& playlist, std::vector<RunRecord> records, std::string today) {
    if (playlist.levels.empty()) throw InputError("levels", "a campaign needs at least one level");
    Arcade arcade{playlist.name, playlist.summary, {}, std::move(records), std::move(today)};
    for (const PlaylistLevel& entry : playlist.levels) {
        const std::string place = playlist.name.empty() ? "" : "level " + in_quotes(entry.level.name);
        auto game = naming(place, [&] { return compile_game(entry.level); });
        arcade.levels.push_back(
            {entry.level.name, entry.summary, std::move(game), edition_of(entry.level), entry.pictures});
    }
    open_level(arcade, 0);
    arcade.in_menu = arcade.levels.size() > 1;
    return arcade;
}

bool has_won(const Arcade& arcade, std::size_t level) {
    const ArcadeLevel& wanted = arcade.levels[level];
    const auto is_namesake = [&](const ArcadeLevel& other) { return other.name == wanted.name; };
    const bool name_tells = std::count_if(arcade.levels.begin(), arcade.levels.end(), is_namesake) == 1;
    return std::any_of(arcade.records.begin(), arcade.records.end(), [&](const RunRecord& run) {
        return run.won && (run.edition == wanted.edition ||
                           (name_tells && run.campaign == arcade.name && run.level == wanted.name));
    });
}

bool is_open(const Arcade& arcade, std::size_t level) {
    return level == 0 || has_won(arcade, level - 1) || has_won(arcade, level);
}

ArcadeNews update_arcade(Arcade& arcade, const PlayerInput& input, const Viewport& viewport, double elapsed_s) {
    if (arcade.in_menu) {
        use_level_list(arcade, input, viewport);
        return {};
    }
    Player& player = arcade.player;
    ArcadeNews news;
    const RunRecord before = standing_of(arcade);
    const int restarts = player.restarts;
    const Intent asked = handle_input(player, input, stage_of(arcade, viewport));
    if (player.restarts != restarts) {
        news.finished = record_run(arcade, before, false);
        begin_run(arcade);
    } else if (asked.deed == Deed::list_levels) {
        arcade.in_menu = true;
        return leave_run(arcade);
    } else if (asked.deed == Deed::next_level) {
        open_level(arcade, arcade.current + 1);
    } else if (asked.deed == Deed::save_replay) {
        news.replay = recording(player);
    }
    advance(player, elapsed_s);
    if (player.world.outcome != Outcome::playing) news.finished = record_run(arcade, standing_of(arcade), true);
    return news;
}

ArcadeNews leave_run(Arcade& arcade) { return {record_run(arcade, standing_of(arcade), false)}; }

void draw_arcade(DrawList& list, const Arcade& arcade, const Viewport& viewport) {
    if (arcade.in_menu) return draw_level_list(list, arcade, viewport);
    const Stage stage = stage_of(arcade, viewport);
    draw_map(list, arcade.player, stage);
    draw_hud(list, arcade.player, stage);
}

}  // namespace trackwright
