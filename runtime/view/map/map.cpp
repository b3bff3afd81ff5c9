#include "runtime/view/map/scene.h"

namespace trackwright {
namespace {

template <class Type>
std::vector<Costume> costumes_of(const std::vector<Type>& types, const std::vector<Sprite>& sprites) {
    std::vector<Costume> costumes;
    costumes.reserve(types.size());
    for (const Type& type : types) costumes.push_back(costume_of(type.look, sprites, costumes.size()));
    return costumes;
}

/// Hides what strays past the map's edge, such as enemies on a lead-in.
void draw_surround(const MapScene& scene) {
    const Box view = scene.stage.viewport.box;
    const Box map = scene.map_box();
    for (const Box side :
         {Box{view.at, {view.size.x, map.at.y - view.at.y}}, Box{view.at, {map.at.x - view.at.x, view.size.y}},
          Box{{view.at.x, map.end().y}, {view.size.x, view.end().y - map.end().y}},
          Box{{map.end().x, view.at.y}, {view.end().x - map.end().x, view.size.y}}}) {
        if (side.size.x > 0 && side.size.y > 0) scene.list.rectangle(side, 0, ink::surround);
    }
}

}  // namespace

void draw_map(DrawList& list, const Player& player, const Stage& stage, bool backdrop) {
    const World& world = player.world;
    const MapScene scene{list,
                         player,
                         stage,
                         world,
                         stage.camera.zoom * world.game->level.pixels_per_unit,
                         stage.viewport.density,
                         costumes_of(world.rules().enemies, stage.pictures.enemies),
                         costumes_of(world.rules().towers, stage.pictures.towers)};
    if (backdrop) draw_backdrop(scene);
    draw_ground_marks(scene);
    draw_towers(scene, true);
    draw_towers(scene, false);
    draw_enemies(scene);
    draw_shots(scene);
    draw_flourishes(scene);
    if (backdrop) draw_surround(scene);
    draw_guides(scene);
}

}  // namespace trackwright
