// The menu, and the end of a run.
#include "runtime/sim/queries.h"
#include "runtime/view/hud/hud.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr double dialog_width = 440;
constexpr double padding = 20;
constexpr double button_height = 36;
constexpr double score_height = 22;

using Pair = std::pair<std::string_view, std::string_view>;
constexpr std::array<Pair, 14> keys{{{"1, 2, 3...", "Pick a tower"},
                                     {"Space, N", "Send a wave"},
                                     {"Click", "Build or select"},
                                     {"P", "Pause"},
                                     {"Again, U", "Upgrade"},
                                     {"F", "Speed"},
                                     {"Q, W, E", "Upgrade a path"},
                                     {"L", "Aim mode"},
                                     {"T", "Targeting"},
                                     {"D", "Difficulty"},
                                     {"S, M", "Sell, move"},
                                     {"R", "Restart"},
                                     {"Esc", "Put down"},
                                     {"H", "This menu"}}};

/// Dims the map, and returns the dialog's inside. `outside` is what a click beside it does.
Box open_dialog(Hud& hud, double inner_height, Intent outside) {
    const Box map = hud.layout.map;
    const Vec2 size{dialog_width, inner_height + 2 * padding};
    const Box box{{map.centre().x - size.x / 2, std::max(4.0, map.centre().y - size.y / 2)}, size};
    hud.fill(map, 0, faded(ink::surround, 0.55));
    hud.claim(map, outside);
    hud.fill(box.grown(1), 15, ink::button);
    hud.fill(box, 14, ink::panel);
    hud.claim(box);
    return box.grown(-padding);
}

void add_venue_buttons(std::vector<Button>& buttons, const Venue& venue) {
    if (venue.saves_replays) buttons.push_back({{Deed::save_replay}, "Save replay"});
    if (venue.lists_levels) buttons.push_back({{Deed::list_levels}, "Levels"});
}

double scores_height(const Venue& venue) { return venue.scores.empty() ? 0 : 30 + venue.scores.size() * score_height; }

void draw_scores(const Hud& hud, const Player& player, Vec2 at, double width) {
    if (player.venue.scores.empty()) return;
    const std::string& difficulty = player.world.difficulty.name;
    hud.text(at + Vec2{0, 8}, difficulty.empty() ? "Best runs" : "Best runs on " + difficulty, {11, ink::quiet}, width);
    at.y += 20;
    for (const ScoreRow& row : player.venue.scores) {
        const Colour colour = row.is_this_run ? ink::gold : ink::text;
        hud.fill({at, {width, score_height - 2}}, 5, row.is_this_run ? blend(ink::well, ink::gold, 0.14) : ink::well);
        hud.text(at + Vec2{8, 10}, std::to_string(row.rank), {11, ink::quiet});
        hud.text(at + Vec2{100, 10}, amount_text(row.score), {12, colour, Align::right, true});
        hud.text(at + Vec2{116, 10}, row.detail, {11, colour}, width - 200);
        hud.text(at + Vec2{width - 8, 10}, row.date, {11, ink::quiet, Align::right}, 80);
        at.y += score_height;
    }
}

void draw_totals(const Hud& hud, const World& world, Box box) {
    const std::array<std::pair<const char*, std::string>, 5> totals{
        {{"SCORE", amount_text(score_of(world))},
         {"WAVES", std::to_string(world.waves_cleared)},
         {"LIVES", amount_text(world.lives)},
         {world.sent_home > 0 ? "STOPPED" : "POPPED", amount_text(world.pops + world.sent_home)},
         {"TIME", clock_text(world.tick * tick_s)}}};
    double x = box.at.x + box.size.x / 10;
    for (const auto& [caption, value] : totals) {
        hud.text({x, box.at.y + 8}, caption, {9.5, ink::quiet, Align::centre});
        hud.text({x, box.at.y + 27}, value, {17, ink::text, Align::centre, true});
        x += box.size.x / 5;
    }
}

/// A playtest ends in a strip, which leaves the map to be studied.
void draw_brief_ending(Hud& hud, const World& world, const std::vector<Button>& buttons) {
    const bool won = world.outcome == Outcome::won;
    const Box box{{hud.layout.map.centre().x - dialog_width / 2, hud.layout.map.at.y + 10}, {dialog_width, 58}};
    hud.fill(box, 12, faded(ink::panel, 0.96));
    hud.claim(box);
    hud.text(box.at + Vec2{16, 20}, won ? "Victory" : "Defeat", {18, won ? ink::gold : ink::bad, Align::left, true});
    hud.text(box.at + Vec2{16, 41}, "Wave " + std::to_string(world.wave) + ", after " + clock_text(world.tick * tick_s),
             {12, ink::quiet});
    const Vec2 size{110.0 * static_cast<double>(buttons.size()), button_height};
    hud.button_row({box.end() - size - Vec2{11, 11}, size}, buttons);
}

}  // namespace

void draw_menu(Hud& hud, const Player& player) {
    const std::vector<Difficulty>& presets = player.world.rules().difficulties;
    const double keys_height = player.touch ? 0 : 10 + 19 * keys.size() / 2.0;
    const double presets_height = presets.empty() ? 0 : 62;
    const Box box =
        open_dialog(hud, 34 + keys_height + scores_height(player.venue) + presets_height + button_height, {Deed::help});
    const std::string& title = player.venue.title.empty() ? player.world.game->level.name : player.venue.title;
    hud.text(box.at + Vec2{0, 10}, title.empty() ? "Menu" : title, {18, ink::text, Align::left, true}, box.size.x);
    for (std::size_t i = 0; i < keys.size() && !player.touch; ++i) {
        const std::size_t row = i / 2;
        const Vec2 at = box.at + Vec2{i % 2 * box.size.x * 0.53, 42.0 + row * 19};
        hud.text(at, keys[i].first, {11.5, ink::accent, Align::left, true});
        hud.text(at + Vec2{70, 0}, keys[i].second, {11.5, ink::text});
    }
    draw_scores(hud, player, box.at + Vec2{0, 34 + keys_height}, box.size.x);

    const Box last_row{{box.at.x, box.end().y - button_height}, {box.size.x, button_height}};
    std::vector<Button> restarts;
    restarts.reserve(presets.size());
    for (const Difficulty& preset : presets) {
        restarts.push_back({.intent = {Deed::difficulty, static_cast<int>(restarts.size())},
                            .label = titled(preset.name),
                            .chosen = preset.name == player.world.difficulty.name});
    }
    if (!restarts.empty()) {
        hud.text(last_row.at - Vec2{0, 54}, "Start again on", {11, ink::quiet});
        hud.button_row({last_row.at - Vec2{0, 42}, {box.size.x, 30}}, restarts);
    }
    std::vector<Button> buttons{{.intent = {Deed::help}, .label = "Resume", .primary = true},
                                {{Deed::restart}, "Restart"}};
    add_venue_buttons(buttons, player.venue);
    hud.button_row(last_row, buttons);
}

void draw_ending(Hud& hud, const Player& player) {
    const World& world = player.world;
    const Venue& venue = player.venue;
    const bool won = world.outcome == Outcome::won;
    const bool goes_on = won && venue.has_next_level;
    std::vector<Button> buttons{
        {.intent = {Deed::restart}, .label = won ? "Play again" : "Try again", .primary = !goes_on}};
    if (goes_on)
        buttons.insert(buttons.begin(), {.intent = {Deed::next_level}, .label = "Next level", .primary = true});
    if (refusal_of(world, {.verb = Verb::play_on}) == Refusal::none) {
        buttons.push_back({{Deed::play_on}, "Play on", "Waves without end"});
    }
    if (venue.title.empty()) return draw_brief_ending(hud, world, buttons);
    std::vector<Button> others;
    add_venue_buttons(others, venue);

    const double others_height = others.empty() ? 0 : 36;
    const Box box = open_dialog(hud, 116 + scores_height(venue) + button_height + others_height, {});
    const bool is_best = venue.scores.size() > 1 && venue.scores[0].is_this_run;
    std::string byline = won ? "The way is held" : "Overrun in wave " + std::to_string(world.wave);
    if (won && venue.lists_levels && !venue.has_next_level) byline = "The campaign is complete";
    hud.text({box.centre().x, box.at.y + 14}, won ? "Victory" : "Defeat",
             {28, won ? ink::gold : ink::bad, Align::centre, true});
    hud.text({box.centre().x, box.at.y + 43}, byline + (is_best ? ". A new record!" : ""),
             {13, ink::quiet, Align::centre});
    draw_totals(hud, world, {box.at + Vec2{0, 64}, box.size});
    draw_scores(hud, player, box.at + Vec2{0, 114}, box.size.x);
    hud.button_row({{box.at.x, box.end().y - others_height - button_height}, {box.size.x, button_height}}, buttons);
    if (!others.empty()) hud.button_row({{box.at.x, box.end().y - 30}, {box.size.x, 30}}, others);
}

}  // namespace trackwright
