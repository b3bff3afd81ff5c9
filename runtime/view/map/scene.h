// The layers of the map, each in its own file. Points are in world units unless they say otherwise.
#pragma once

#include <vector>

#include "runtime/view/figures/figures.h"
#include "runtime/view/player.h"

namespace trackwright {

struct MapScene {
    DrawList& list;
    const Player& player;
    const Stage& stage;
    const World& world;
    double zoom = 1;   ///< Screen pixels to a world unit.
    double pixel = 1;  ///< Screen pixels to a CSS pixel, for lines and labels that do not zoom.
    std::vector<Costume> enemies;
    std::vector<Costume> towers;

    Vec2 on_screen(Vec2 point) const { return stage.camera.origin + point * zoom; }
    bool shows(Vec2 point, double reach) const {
        return stage.viewport.box.grown(reach * zoom).holds(on_screen(point));
    }
    Pen pen(Vec2 at, double radius, Vec2 ahead = {1, 0}) const { return {&list, on_screen(at), radius * zoom, ahead}; }
    Box map_box() const { return {stage.camera.origin, world.game->size * zoom}; }
};

[[nodiscard]] inline Vec2 world_point(const Game& game, const Camera& camera, Vec2 on_screen) {
    return (on_screen - camera.origin) / (camera.zoom * game.level.pixels_per_unit);
}

/// The art, or a plain map.
void draw_backdrop(const MapScene& scene);
/// Pads, free cells while building, ways, spawns and exits.
void draw_ground_marks(const MapScene& scene);
/// The ways that `world` would send walkers on, as drifting dots.
void draw_ways(const MapScene& scene, const World& world, Colour colour);

void draw_towers(const MapScene& scene, bool on_road);
void draw_enemies(const MapScene& scene);
void draw_shots(const MapScene& scene);
void draw_flourishes(const MapScene& scene);
/// Range rings, lead lines, the ghost, and what the pointer is on.
void draw_guides(const MapScene& scene);

}  // namespace trackwright
