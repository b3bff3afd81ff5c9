// The HUD is laid out afresh on each use, in its own units, which scale with the viewport.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/view/figures/figures.h"
#include "runtime/view/player.h"

namespace trackwright {

struct HudLayout {
    double scale = 1;  ///< Screen pixels to a unit.
    Box whole;
    Box top_bar;
    Box map;
    Box dock;  ///< Beside the map or, on an upright screen, under it. It holds the next three.
    Box shop;
    Box card;
    Box wave;
};

inline constexpr double top_row_height = 46;
inline constexpr int shop_columns = 4;
inline constexpr int max_shop_rows = 3;
inline constexpr double shop_row_height = 60;

[[nodiscard]] HudLayout hud_layout(const Viewport& viewport, std::size_t towers_for_sale = 0);

struct Button {
    Intent intent;
    std::string label;
    std::string tip;
    bool enabled = true;  ///< It still takes a click, so that the refusal can say why.
    bool primary = false;
    bool chosen = false;
};

struct Hud {
    DrawList* list = nullptr;
    Vec2 origin;
    HudLayout layout;
    std::optional<Vec2> pointer;
    std::optional<Intent> under_pointer;  ///< Empty over the map.
    std::string tip;
    Box tip_box;

    Box on_screen(Box box) const;
    Box from_screen(Box box) const { return {(box.at - origin) / layout.scale, box.size / layout.scale}; }
    Pen pen(Vec2 at, double radius) const { return {list, origin + at * layout.scale, radius * layout.scale}; }

    void fill(Box box, double rounding, Colour colour) const;
    /// Cut short past `width`.
    void text(Vec2 at, std::string_view text, TextStyle style, double width = 1e9) const;
    /// From a top edge at `at`. Returns the height used.
    double paragraph(Vec2 at, std::string_view text, const TextStyle& style, double width, std::size_t max_lines) const;
    /// A coin and an amount, with their middle or an end at `at`.
    void price(Vec2 at, double amount, bool affordable, Align align) const;

    /// Takes the pointer from whatever was laid out before. True when it is there.
    bool claim(Box box, Intent intent = {}, std::string tip_text = {});
    /// True when the pointer is on it.
    bool button(Box box, const Button& button);
    /// Of equal widths.
    void button_row(Box box, const std::vector<Button>& buttons);
};

/// `pointer` is on screen.
[[nodiscard]] Hud open_hud(DrawList& list, const Viewport& viewport, std::optional<Vec2> pointer);

/// A few lines of text above `about`, or below it where there is no room.
void draw_bubble(const Hud& hud, Box about, std::string_view text, Colour colour);
void draw_coin(const Pen& pen);

/// Draws all of it.
Hud lay_out_hud(DrawList& list, const Player& player, const Stage& stage);

void draw_top_bar(Hud& hud, const Player& player);
/// Returns the tower type under the pointer.
std::optional<std::size_t> draw_shop(Hud& hud, const Player& player, const Pictures& pictures);
void draw_wave_button(Hud& hud, const Player& player);
void draw_wave_preview(Hud& hud, const World& world, const Pictures& pictures, Box box);
/// These return the height used.
double draw_type_card(Hud& hud, const World& world, std::size_t type, const Pictures& pictures);
double draw_tower_card(Hud& hud, const Player& player, const Tower& tower, const Pictures& pictures);
void draw_menu(Hud& hud, const Player& player);
void draw_ending(Hud& hud, const Player& player);

}  // namespace trackwright
