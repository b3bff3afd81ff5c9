#include "runtime/sim/queries.h"
#include "runtime/view/map/scene.h"

namespace trackwright {
namespace {

constexpr double gate_radius = 11;

void draw_free_cells(const MapScene& scene) {
    const Game& game = *scene.world.game;
    const double size = game.layout.cell_px * scene.zoom;
    if (size < 12 * scene.pixel) return;
    for (std::size_t i = 0; i < game.layout.count(); ++i) {
        const Vec2 centre = game.layout.centre(game.layout.cell(i));
        if (game.cells.footing[i] != Footing::buildable || !scene.shows(centre, game.layout.cell_px)) continue;
        const Box box = Box{scene.on_screen(centre), {}}.grown(size * 0.46);
        scene.list.rectangle(box, size * 0.1, faded(ink::white, 0.13));
    }
}

void draw_pads(const MapScene& scene, bool inviting) {
    for (const Vec2 pad : scene.world.game->pads) {
        const Pen pen = scene.pen(pad, 15);
        pen.disc({}, 1, faded(ink::outline, 0.3));
        pen.ring({}, 1, 0.12, faded(ink::white, inviting ? 0.95 : 0.55));
        pen.line({{-0.35, 0}, {0.35, 0}}, 0.12, faded(ink::white, 0.7));
        pen.line({{0, -0.35}, {0, 0.35}}, 0.12, faded(ink::white, 0.7));
    }
}

/// At the first place, from one end of the track, where a mark fits on the map.
Pen gate_pen(const MapScene& scene, const Track& track, bool at_exit) {
    const Box inside = Box{{}, scene.world.game->size}.grown(-gate_radius - 1);
    double along = at_exit ? track.length : 0;
    for (double walked = 0; walked < track.length / 2; walked += std::max(2.0, track.length / 1000)) {
        const double there = at_exit ? track.length - walked : walked;
        if (!inside.holds(track.point_at(there))) continue;
        along = there;
        break;
    }
    return scene.pen(track.point_at(along), gate_radius, track.legs[track.leg_at(along)].direction);
}

void draw_gates(const MapScene& scene, const Track& track) {
    const Pen spawn = gate_pen(scene, track, false);
    spawn.disc({}, 1, faded(ink::outline, 0.8));
    spawn.ring({}, 1, 0.16, rgb(0xffa23e));
    for (const double x : {-0.28, 0.22}) {
        spawn.line({{x - 0.2, -0.4}, {x + 0.2, 0}, {x - 0.2, 0.4}}, 0.18, rgb(0xffd9a8));
    }
    const Pen exit = gate_pen(scene, track, true).upright();
    exit.disc({}, 1, faded(ink::outline, 0.8));
    exit.ring({}, 1, 0.16, ink::accent);
    exit.scaled(0.52).heart(ink::white);
}

void draw_trail(const MapScene& scene, const Track& track, double radius, Colour colour) {
    const double gap = std::max(14.0, track.length / 400);
    std::vector<Vec2> beads;
    for (double along = std::fmod(scene.player.shown_s * 16, gap); along < track.length; along += gap) {
        beads.push_back(scene.on_screen(track.point_at(along)));
    }
    scene.list.dots(beads, (radius + 0.8) * scene.zoom, faded(ink::outline, 0.25));
    scene.list.dots(beads, radius * scene.zoom, colour);
}

bool fliers_come_next(const World& world) {
    if (world.wave >= world.last_wave) return false;
    const Wave wave = wave_at(world.game->level, world.wave + 1);
    return std::any_of(wave.groups.begin(), wave.groups.end(), [&](const SpawnGroup& group) {
        const auto type = index_named(world.rules().enemies, group.enemy);
        return type && world.rules().enemies[*type].flies;
    });
}

}  // namespace

void draw_ways(const MapScene& scene, const World& world, Colour colour) {
    for (const Track* track : walking_tracks(world)) draw_trail(scene, *track, 1.7, colour);
}

void draw_ground_marks(const MapScene& scene) {
    const World& world = scene.world;
    const Game& game = *world.game;
    const Hand& hand = scene.player.hand;
    const bool placing = hand.moving || (hand.building && !world.rules().towers[*hand.building].on_road);
    if (game.placement == Placement::pads) draw_pads(scene, placing);
    if (game.placement == Placement::grid && placing) draw_free_cells(scene);

    if (game.finds_ways() || world.enemies.empty()) draw_ways(scene, world, faded(ink::white, 0.7));
    if (world.enemies.empty() && fliers_come_next(world)) {
        for (const Source& source : game.sources) draw_trail(scene, source.flight, 1.3, ink::frost);
    }
    for (const SourceWays& ways : world.source_ways) draw_gates(scene, *world.ways[ways.direct].track);
}

}  // namespace trackwright
