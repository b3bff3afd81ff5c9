#include "runtime/view/hud/hud.h"

#include "runtime/sim/queries.h"
#include "runtime/view/actions.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

void draw_card(Hud& hud, const Player& player, const Pictures& pictures, std::optional<std::size_t> hovered_type) {
    Box rest = hud.layout.card;
    const Tower* selected = find_tower(player.world, player.hand.selected);
    double used = 0;
    if (selected != nullptr && !hovered_type) {
        used = draw_tower_card(hud, player, *selected, pictures);
    } else if (const auto type = hovered_type ? hovered_type : player.hand.building) {
        used = draw_type_card(hud, player.world, *type, pictures);
    }
    rest.at.y += used;
    rest.size.y -= used;
    draw_wave_preview(hud, player.world, pictures, rest);
}

void draw_banner(const Hud& hud, const std::string& text, Colour colour, double opacity) {
    const Vec2 centre{hud.layout.map.centre().x, hud.layout.map.at.y + 30};
    const Vec2 size{text_width(text, 16) + 36, 34};
    hud.fill({centre - size / 2, size}, 17, faded(ink::surround, 0.85 * std::min(1.0, opacity)));
    hud.text(centre, text, {16, faded(colour, opacity), Align::centre, true});
}

void draw_wave_news(const Hud& hud, const Flourishes& flourishes) {
    const auto news = std::find_if(flourishes.rbegin(), flourishes.rend(),
                                   [](const Flourish& each) { return each.event.kind >= EventKind::wave_started; });
    if (news == flourishes.rend()) return;
    const Event& event = news->event;
    const bool cleared = event.kind == EventKind::wave_cleared;
    std::string text = "Wave " + std::to_string(event.wave) + (cleared ? " cleared" : "");
    if (cleared && event.amount > 0) text += "   +" + amount_text(event.amount);
    draw_banner(hud, text, cleared ? ink::gold : ink::text, 3 * (lifetime_s(event.kind) - news->age_s));
}

/// What to do first, until it has been done.
std::string_view hint_for(const Player& player) {
    const World& world = player.world;
    if (player.hand.moving) return "Choose where it should walk to";
    if (world.wave >= player.replay.setup.first_wave || player.commands_played < player.replay.commands.size())
        return "";
    if (!world.towers.empty() && player.paused && world.next_wave_at != never) {
        return "The clock is stopped until you send a wave or unpause";
    }
    if (!world.towers.empty())
        return player.touch ? "Send the first wave when you are ready" : "Space sends the first wave";
    return player.hand.building ? "Now choose a place on the map" : "Pick a tower to build";
}

void draw_footnote(const Hud& hud, const Player& player) {
    const Box foot{{hud.layout.map.centre().x, hud.layout.map.end().y - 6}, {}};
    if (player.notice.left_s > 0) {
        draw_bubble(hud, foot, player.notice.text, player.notice.bad ? ink::bad : ink::good);
    } else if (const std::string_view hint = hint_for(player); !hint.empty() && !player.shows_help) {
        draw_bubble(hud, foot, hint, ink::text);
    }
}

/// Those of a dock at the side go beside it, so as not to hide its other buttons.
void draw_tip(const Hud& hud) {
    const Box dock = hud.layout.dock;
    Box about = hud.tip_box;
    if (dock.at.x > 0 && dock.holds(about.centre())) {
        about = {{dock.at.x - 14 - std::min(300.0, text_width(hud.tip, 12)) / 2, about.centre().y + 19}, {}};
    }
    draw_bubble(hud, about, hud.tip, ink::text);
}

}  // namespace

Hud lay_out_hud(DrawList& list, const Player& player, const Stage& stage) {
    Hud hud = open_hud(list, stage.viewport, player.pointer);
    hud.layout = hud_layout(stage.viewport, towers_for_sale(player.world.rules()).size());
    for (const Box bar : {hud.layout.top_bar, hud.layout.dock}) {
        hud.fill(bar, 0, ink::panel);
        hud.claim(bar);
    }
    draw_top_bar(hud, player);
    const std::optional<std::size_t> hovered_type = draw_shop(hud, player, stage.pictures);
    draw_card(hud, player, stage.pictures, hovered_type);
    draw_wave_button(hud, player);
    if (player.shows_help) {
        draw_menu(hud, player);
    } else if (player.world.outcome != Outcome::playing) {
        draw_ending(hud, player);
    } else if (player.paused && player.world.tick > 0) {
        draw_banner(hud, "Paused", ink::text, 1);
    } else {
        draw_wave_news(hud, player.flourishes);
    }
    draw_footnote(hud, player);
    if (!hud.tip.empty() && !(player.touch && hud.under_pointer != Intent{})) {
        draw_tip(hud);
    }
    return hud;
}

void draw_hud(DrawList& list, const Player& player, const Stage& stage) { lay_out_hud(list, player, stage); }

}  // namespace trackwright
