#include "runtime/lab/charts/overlays.h"

#include "runtime/base/text.h"
#include "runtime/bots/lane.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/sim/placement.h"
#include "runtime/sim/queries.h"
#include "runtime/view/colours.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

/// From world units to the screen.
struct Lens {
    Lens(const Game& game, const Stage& stage)
        : viewport(stage.viewport), origin(stage.camera.origin), zoom(stage.camera.zoom * game.level.pixels_per_unit) {}
    Vec2 operator()(Vec2 point) const { return origin + point * zoom; }
    bool shows(Vec2 point, double reach) const { return viewport.box.grown(reach * zoom).holds((*this)(point)); }

    Viewport viewport;
    Vec2 origin;
    double zoom;
};

/// Lines on a dark plate, kept within `bounds`. The first is bold.
void draw_tag(DrawList& list, Vec2 centre, const std::vector<std::string>& lines, Colour colour, Box bounds,
              double density) {
    const double size = 10.5 * density;
    const double pitch = 12.5 * density;
    double width = 0;
    for (const std::string& line : lines) width = std::max(width, text_width(line, size));
    const Vec2 half = Vec2{width + 6 * density, pitch * static_cast<double>(lines.size()) + 4 * density} / 2;
    centre.x = std::max(bounds.at.x + half.x, std::min(centre.x, bounds.end().x - half.x));
    centre.y = std::max(bounds.at.y + half.y, std::min(centre.y, bounds.end().y - half.y));
    list.rectangle({centre - half, half * 2}, 4 * density, faded(ink::surround, 0.88));
    double y = centre.y - half.y + 2 * density + pitch / 2;
    for (const std::string& line : lines) {
        const bool first = &line == &lines.front();
        list.text({centre.x, y}, line, {size, first ? colour : ink::text, Align::centre, first});
        y += pitch;
    }
}

std::vector<std::string> figures_of(const Tower& tower, bool in_full) {
    const TowerTally tally = tally_of(tower);
    if (tower.stats.income > 0) return {"+" + amount_text(tally.earned)};
    const std::string per_coin = number_text(tally.damage_per_coin(), tally.damage_per_coin() < 10 ? 1 : 0);
    if (!in_full) return {per_coin};
    std::vector<std::string> lines{per_coin + " per coin", amount_text(tally.damage) + " damage"};
    if (const std::optional<double> rate = tally.hit_rate()) lines.push_back(percent_text(*rate) + " hits");
    return lines;
}

}  // namespace

Colour heat_colour(double share) {
    constexpr std::array stops{rgb(0x4b2a8f), rgb(0xb5368c), rgb(0xf2762e), rgb(0xfff06b)};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(stops[low], stops[low + 1], place - static_cast<double>(low));
}

void draw_heat(DrawList& list, const Game& game, const Heat& heat, const Stage& stage, int games) {
    const Lens lens(game, stage);
    const CellLayout& layout = heat.layout;
    const double density = stage.viewport.density;
    std::vector<std::size_t> squares;
    for (std::size_t i = 0; i < heat.deaths.size(); ++i) {
        if (heat.deaths[i] > 0) squares.push_back(i);
    }
    std::stable_sort(squares.begin(), squares.end(), [&](auto a, auto b) { return heat.deaths[a] < heat.deaths[b]; });
    for (const std::size_t square : squares) {
        const double share = std::sqrt(heat.deaths[square] / heat.deaths[squares.back()]);
        list.disc(lens(layout.centre(layout.cell(square))), mix(0.4, 1.0, share) * layout.cell_px * lens.zoom,
                  faded(heat_colour(share), mix(0.55, 0.95, share)));
    }
    const Box map{lens({}), game.size * lens.zoom};
    for (std::size_t square = 0; square < heat.lives_lost.size(); ++square) {
        if (heat.lives_lost[square] == 0) continue;
        const Vec2 at = lens(layout.centre(layout.cell(square)));
        list.ring(at, 13 * density, 6 * density, ink::outline);
        list.ring(at, 13 * density, 3 * density, ink::bad);
        const std::string lives = number_text(heat.lives_lost[square] / static_cast<double>(games), 1);
        draw_tag(list, at - Vec2{0, 27 * density}, {lives + (lives == "1" ? " life lost" : " lives lost")}, ink::bad,
                 map, density);
    }
}

std::vector<SpotCover> route_cover(const World& world, std::size_t type) {
    std::vector<SpotCover> cover;
    for (const Vec2 spot : candidate_spots(*world.game, type)) cover.push_back({spot});
    const std::vector<const Track*> tracks = walking_tracks(world);
    for (const Track* track : tracks) {
        const Lane lane(*world.game, *track);
        const double whole = std::max(1.0, lane.length() * static_cast<double>(tracks.size()));
        for (SpotCover& place : cover)
            place.share += lane.cover(place.spot, world.rules().towers[type].attack.range) / whole;
    }
    return cover;
}

void draw_cover(DrawList& list, const Game& game, const std::vector<SpotCover>& cover, const Stage& stage) {
    const Lens lens(game, stage);
    const double density = stage.viewport.density;
    const double side = game.layout.cell_px * (game.placement == Placement::free ? 0.62 : 0.88) * lens.zoom;
    double best = 0;
    for (const SpotCover& place : cover) best = std::max(best, place.share);
    for (const SpotCover& place : cover) {
        if (place.share == 0 || !lens.shows(place.spot, game.layout.cell_px)) continue;
        const double share = place.share / best;
        const Vec2 at = lens(place.spot);
        list.rectangle({at - Vec2{side, side} / 2, {side, side}}, side / 8, faded(heat_colour(share), 0.72));
        if (side < 17 * density) continue;
        list.text(at, number_text(100 * place.share, 0),
                  {10.5 * density, share > 0.6 ? ink::outline : ink::white, Align::centre, true});
    }
}

void draw_tower_figures(DrawList& list, const World& world, const Stage& stage, std::optional<Vec2> pointer) {
    const Lens lens(*world.game, stage);
    const double density = stage.viewport.density;
    const double cell = world.game->layout.cell_px * lens.zoom;
    double best = 1e-9;
    for (const Tower& tower : world.towers) best = std::max(best, tally_of(tower).damage_per_coin());
    const auto draw = [&](const Tower& tower, bool in_full) {
        const Colour colour = lighter(heat_colour(0.3 + 0.7 * tally_of(tower).damage_per_coin() / best), 0.3);
        draw_tag(list, lens(tower.at) + Vec2{0, cell / 3}, figures_of(tower, in_full), colour, stage.viewport.box,
                 density);
    };
    for (const Tower& tower : world.towers) {
        if (lens.shows(tower.at, 0)) draw(tower, cell > 90 * density);
    }
    if (const Tower* tower = pointer ? tower_at(world, (*pointer - lens.origin) / lens.zoom) : nullptr)
        draw(*tower, true);
}

}  // namespace trackwright
