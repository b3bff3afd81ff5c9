#include "runtime/base/text.h"
#include "runtime/sim/queries.h"
#include "runtime/view/hud/hud.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr double control_width = 38;

void draw_reading(const Hud& hud, Vec2 at, std::string_view caption, std::string_view value, double size, double width,
                  Colour colour = ink::text) {
    hud.text(at + Vec2{0, 13}, caption, {9.5, ink::quiet});
    const double fitting_size = std::min(size, size * width / std::max(1.0, text_width(value, size)));
    hud.text(at + Vec2{0, 29}, value, {std::max(9.0, fitting_size), colour, Align::left, true}, width + 1);
}

void draw_standing(const Hud& hud, const Player& player) {
    const World& world = player.world;
    draw_coin(hud.pen({20, 23}, 9));
    draw_reading(hud, {35, 0}, world.sandbox ? "SANDBOX" : "MONEY", amount_text(world.money), 16, 60, ink::gold);
    const bool hurt = std::any_of(player.flourishes.begin(), player.flourishes.end(),
                                  [](const Flourish& each) { return each.event.kind == EventKind::leaked; });
    hud.pen({110, 23}, hurt ? 11 : 9).heart(ink::bad);
    draw_reading(hud, {126, 0}, "LIVES", amount_text(world.lives), 16, 42, hurt ? ink::bad : ink::text);
    const std::string of = world.last_wave == never ? "" : " / " + std::to_string(world.last_wave);
    draw_reading(hud, {176, 0}, "WAVE", std::to_string(world.wave) + of, 16, 62);
    draw_reading(hud, {246, 0}, "SCORE", amount_text(score_of(world)), 16, 62);
}

void draw_setting(Hud& hud, Box box, const Button& button, std::string_view caption, std::string_view value) {
    hud.button(box, button);
    draw_reading(hud, box.at + Vec2{8, -3}, caption, value, 12, box.size.x - 14);
}

void draw_aiming(Hud& hud, const World& world, Vec2 at) {
    constexpr std::array aim_names{"No lead", "Straight", "Route"};
    const Accuracy& accuracy = world.accuracy;
    const std::int64_t ended = accuracy.hits + accuracy.misses;
    draw_reading(hud, at, "HITS", ended > 0 ? number_text(accuracy.hit_rate() * 100, 0) + "%" : "-", 14, 44);
    draw_reading(hud, at + Vec2{48, 0}, "LEAD", accuracy.fired > 0 ? amount_text(accuracy.mean_lead()) : "-", 14, 38);
    hud.claim({at, {88, top_row_height}}, {},
              amount_text(accuracy.hits) + " of " + amount_text(ended) +
                  " aimed shots hit. Lead is the mean distance from a target to the point aimed at.");
    draw_setting(hud, {at + Vec2{90, 5}, {70, 36}},
                 {.intent = {Deed::aim}, .tip = "How towers lead their targets. A change resets the hit rate (L)"},
                 "AIM", aim_names.at(static_cast<std::size_t>(world.aim)));
    if (world.rules().difficulties.empty()) return;
    draw_setting(hud, {at + Vec2{164, 5}, {76, 36}},
                 {.intent = {Deed::difficulty}, .tip = "Start again at another difficulty (D)"}, "DIFFICULTY",
                 titled(world.difficulty.name));
}

void draw_controls(Hud& hud, const Player& player) {
    Box box{{hud.layout.top_bar.size.x - 3 * (control_width + 4), 5}, {control_width, 36}};
    hud.button(box,
               {.intent = {Deed::pause}, .tip = player.paused ? "Go on (P)" : "Pause (P)", .chosen = player.paused});
    const Pen sign = hud.pen(box.centre(), 6);
    if (player.paused) {
        sign.polygon({{-0.7, -1}, {1, 0}, {-0.7, 1}}, ink::text);
    } else {
        for (const double x : {-4.5, 1.5}) hud.fill({box.centre() + Vec2{x, -6}, {3.5, 12}}, 1, ink::text);
    }
    box.at.x += control_width + 4;
    const std::string speed = player.speed < 100 ? number_text(player.speed, 1) + "×" : "Max";
    hud.button(box, {.intent = {Deed::speed}, .label = speed, .tip = "Speed (F)", .chosen = player.speed != 1});
    box.at.x += control_width + 4;
    hud.button(box, {.intent = {Deed::help}, .tip = "Menu and keys (H)", .chosen = player.shows_help});
    for (const double y : {-6, -1, 4}) hud.fill({box.centre() + Vec2{-7, y}, {14, 2}}, 1, ink::text);
}

}  // namespace

void draw_top_bar(Hud& hud, const Player& player) {
    const Vec2 size = hud.layout.top_bar.size;
    draw_standing(hud, player);
    const bool two_rows = size.y > top_row_height;
    draw_aiming(hud, player.world, two_rows ? Vec2{12, top_row_height - 3} : Vec2{size.x - 370, 0});
    draw_controls(hud, player);
}

}  // namespace trackwright
