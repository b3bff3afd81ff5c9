#include "runtime/play/level_list.h"

#include "runtime/view/hud/hud.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr Vec2 card_pitch{250, 252};
constexpr Box thumbnail{{14, 14}, {222, 140}};
constexpr double heading_height = 96;

std::size_t first_not_won(const Arcade& arcade) {
    std::size_t level = 0;
    while (level + 1 < arcade.levels.size() && has_won(arcade, level)) ++level;
    return level;
}

void draw_thumbnail(const Hud& hud, const ArcadeLevel& level) {
    const Game& game = *level.game;
    const Box frame = hud.on_screen(thumbnail);
    const double zoom = std::min(frame.size.x / game.size.x, frame.size.y / game.size.y);
    const Box map{frame.centre() - game.size * (zoom / 2), game.size * zoom};
    if (level.pictures.art != no_picture) {
        return hud.list->picture(level.pictures.art, map.at, {map.size.x, 0}, {0, map.size.y});
    }
    hud.list->rectangle(map, 0, ink::grass);
    for (const Source& source : game.sources) {
        std::vector<Vec2> road;
        for (int step = 0; step <= 400; ++step) {
            const Vec2 at = map.at + source.walk.point_at(source.walk.length * step / 400) * zoom;
            if (map.grown(-3 * hud.layout.scale).holds(at)) road.push_back(at);
        }
        hud.list->dots(road, 4 * hud.layout.scale, ink::sand);
    }
}

void draw_padlock(const Pen& pen) {
    pen.moved({0, -0.3}).arc(0.55, full_turn * 0.48, full_turn * 1.02, 0.22, ink::quiet);
    pen.box({0, 0.35}, {0.85, 0.65}, ink::quiet);
    pen.disc({0, 0.3}, 0.2, ink::surround);
}

std::string best_run_text(const Arcade& arcade, const ArcadeLevel& level) {
    const RunRecord* best = nullptr;
    for (const RunRecord& run : arcade.records) {
        if (run.edition == level.edition && (best == nullptr || run.score > best->score)) best = &run;
    }
    if (best == nullptr) return "";
    return "Best " + amount_text(best->score) + (best->difficulty.empty() ? "" : " on " + best->difficulty);
}

void draw_card(Hud& hud, const Arcade& arcade, std::size_t index, bool is_next) {
    const ArcadeLevel& level = arcade.levels[index];
    const bool open = is_open(arcade, index);
    const Intent intent = open ? Intent{Deed::open_level, static_cast<int>(index)} : Intent{};
    hud.button(Box{{}, card_pitch}.grown(-6), {.intent = intent, .enabled = open, .chosen = is_next});
    draw_thumbnail(hud, level);
    if (!open) {
        hud.fill(thumbnail, 0, faded(blend(ink::button, ink::panel, 0.5), 0.75));
        draw_padlock(hud.pen(thumbnail.centre(), 16));
    }
    hud.text({16, 172}, std::to_string(index + 1) + ". " + level.name,
             {15, open ? ink::text : ink::quiet, Align::left, true}, 218);
    hud.paragraph({16, 185}, open ? level.summary : "Win the level before it to play.", {11.5, ink::quiet}, 218, 2);
    hud.text({16, 231}, best_run_text(arcade, level), {11, ink::gold}, 180);
    if (has_won(arcade, index)) hud.text({234, 231}, "Won", {11, ink::good, Align::right, true});
}

/// Draws it, and returns what is under the pointer.
Intent lay_out_list(DrawList& list, const Arcade& arcade, const Viewport& viewport) {
    const Hud page = open_hud(list, viewport, {});
    const Vec2 size = page.layout.whole.size;
    const int count = static_cast<int>(arcade.levels.size());
    const auto grid_of = [&](int columns) {
        return Vec2{columns * card_pitch.x, std::ceil(static_cast<double>(count) / columns) * card_pitch.y};
    };
    const auto fit_of = [&](int columns) {
        return std::min({1.2, (size.x - 24) / grid_of(columns).x, (size.y - heading_height - 24) / grid_of(columns).y});
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more) columns = fit_of(more) > fit_of(columns) ? more : columns;
    const double fit = fit_of(columns);
    const Vec2 corner = (size + Vec2{0, heading_height} - grid_of(columns) * fit) / 2;

    page.fill(page.layout.whole, 0, ink::surround);
    page.text({size.x / 2, corner.y - 66}, arcade.name, {28, ink::text, Align::centre, true}, size.x - 40);
    page.paragraph({size.x / 2, corner.y - 42}, arcade.summary, {13, ink::quiet, Align::centre}, size.x - 60, 2);
    const std::size_t next = first_not_won(arcade);
    Intent under_pointer;
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Vec2 at = corner + Vec2{i % columns * card_pitch.x, row * card_pitch.y} * fit;
        Hud card{&list, page.on_screen({at, {}}).at, {page.layout.scale * fit}};
        if (arcade.player.pointer) card.pointer = card.from_screen({*arcade.player.pointer, {}}).at;
        draw_card(card, arcade, i, static_cast<std::size_t>(i) == next);
        under_pointer = card.under_pointer.value_or(under_pointer);
    }
    return under_pointer;
}

}  // namespace

void draw_level_list(DrawList& list, const Arcade& arcade, const Viewport& viewport) {
    lay_out_list(list, arcade, viewport);
}

std::optional<std::size_t> chosen_level(const Arcade& arcade, const PlayerInput& input, const Viewport& viewport) {
    for (const char key : input.keys) {
        if (key == enter_key || key == ' ') return first_not_won(arcade);
        const auto level = static_cast<std::size_t>(key - '1');
        if (key >= '1' && key <= '9' && level < arcade.levels.size() && is_open(arcade, level)) return level;
    }
    if (!input.clicked) return std::nullopt;
    DrawList unseen;
    const Intent intent = lay_out_list(unseen, arcade, viewport);
    return intent.deed == Deed::open_level ? std::optional<std::size_t>(intent.index) : std::nullopt;
}

}  // namespace trackwright
