#include "runtime/view/hud/hud.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

constexpr double line_spacing = 1.35;

Vec2 on_whole_pixels(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }

}  // namespace

Hud open_hud(DrawList& list, const Viewport& viewport, std::optional<Vec2> pointer) {
    Hud hud{&list, viewport.box.at, hud_layout(viewport)};
    if (pointer) hud.pointer = hud.from_screen({*pointer, {}}).at;
    return hud;
}

Box Hud::on_screen(Box box) const {
    const Vec2 at = on_whole_pixels(origin + box.at * layout.scale);
    return {at, on_whole_pixels(origin + box.end() * layout.scale) - at};
}

void Hud::fill(Box box, double rounding, Colour colour) const {
    list->rectangle(on_screen(box), rounding * layout.scale, colour);
}

void Hud::text(Vec2 at, std::string_view text, TextStyle style, double width) const {
    const std::string line = fitted(text, style.size, width);
    style.size *= layout.scale;
    list->text(on_screen({at, {}}).at, line, style);
}

double Hud::paragraph(Vec2 at, std::string_view words, const TextStyle& style, double width,
                      std::size_t max_lines) const {
    double height = 0;
    for (const std::string& line : wrapped(words, style.size, width, max_lines)) {
        text(at + Vec2{0, height + style.size * line_spacing / 2}, line, style);
        height += style.size * line_spacing;
    }
    return height;
}

void Hud::price(Vec2 at, double amount, bool affordable, Align align) const {
    const std::string digits = amount_text(amount);
    at.x -= (text_width(digits, 11) + 11) * static_cast<int>(align) / 2;
    draw_coin(pen(at + Vec2{4, 0}, 4).dimmed(affordable ? 1 : 0.5));
    text(at + Vec2{11, 0}, digits, {11, affordable ? ink::gold : ink::quiet, Align::left, true});
}

bool Hud::claim(Box box, Intent intent, std::string tip_text) {
    if (!pointer || !box.holds(*pointer)) return false;
    under_pointer = intent;
    tip = std::move(tip_text);
    tip_box = box;
    return true;
}

bool Hud::button(Box box, const Button& button) {
    const bool hovered = claim(box, button.intent, button.tip);
    const bool bright = button.primary && button.enabled;
    Colour colour = bright ? ink::accent : blend(ink::button, ink::accent, button.chosen ? 0.22 : 0);
    if (!button.enabled) colour = blend(colour, ink::panel, 0.5);
    fill(box, 7, lighter(colour, hovered && button.enabled ? 0.1 : 0));
    if (button.chosen) list->frame(on_screen(box.grown(-0.75)), 7 * layout.scale, 1.5 * layout.scale, ink::accent);
    const Colour label_colour = bright ? ink::surround : (button.enabled ? ink::text : ink::quiet);
    text(box.centre(), button.label, {button.primary ? 14.0 : 12.0, label_colour, Align::centre, true}, box.size.x - 6);
    return hovered;
}

void Hud::button_row(Box box, const std::vector<Button>& buttons) {
    constexpr double gap = 6;
    box.size.x = (box.size.x + gap) / static_cast<double>(buttons.size()) - gap;
    for (const Button& each : buttons) {
        button(box, each);
        box.at.x += box.size.x + gap;
    }
}

void draw_bubble(const Hud& hud, Box about, std::string_view text, Colour colour) {
    constexpr double size = 12;
    constexpr double max_width = 300;
    constexpr std::size_t max_lines = 5;
    const double lines = wrapped(text, size, max_width, max_lines).size();
    Box box{{}, {std::min(max_width, text_width(text, size)) + 16, lines * size * line_spacing + 10}};
    box.at.x = std::max(4.0, std::min(about.centre().x - box.size.x / 2, hud.layout.whole.size.x - box.size.x - 4));
    box.at.y = about.at.y - box.size.y - 6;
    if (box.at.y < hud.layout.map.at.y) box.at.y = about.end().y + 6;
    hud.fill(box.grown(1), 7, faded(ink::quiet, 0.35));
    hud.fill(box, 6, faded(ink::surround, 0.95));
    hud.paragraph({box.centre().x, box.at.y + 5}, text, {size, colour, Align::centre}, max_width, max_lines);
}

void draw_coin(const Pen& pen) {
    pen.disc({}, 1, darker(ink::gold, 0.25));
    pen.disc({}, 0.74, ink::gold);
    pen.box({}, {0.12, 0.4}, darker(ink::gold, 0.3));
}

}  // namespace trackwright
