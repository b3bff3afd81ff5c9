#include "runtime/sim/placement.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/tower_stats.h"
#include "runtime/view/actions.h"
#include "runtime/view/hud/hud.h"
#include "runtime/view/map/scene.h"
#include "runtime/view/wording.h"

namespace trackwright {
namespace {

/// Trying a tower on a copy of the world re-routes every enemy, which is only quick for so many.
constexpr std::size_t max_enemies_to_preview = 200;

void label(const MapScene& scene, Vec2 at, double clearance, const std::string& text, Colour colour) {
    Hud hud = open_hud(scene.list, scene.stage.viewport, {});
    draw_bubble(hud, hud.from_screen(Box{scene.on_screen(at), {}}.grown(clearance * scene.zoom)), text, colour);
}

void draw_range(const MapScene& scene, Vec2 at, const TowerStats& stats, Colour colour) {
    // A ring around the whole map would only be a tint.
    if (stats.delivery == Delivery::none || stats.range >= length(scene.world.game->size)) return;
    const Vec2 centre = scene.on_screen(at);
    const double radius = stats.range * scene.zoom;
    scene.list.disc(centre, radius, faded(colour, 0.12));
    scene.list.ring(centre, radius + scene.pixel, 2 * scene.pixel, faded(ink::outline, 0.3));
    scene.list.ring(centre, radius, 1.5 * scene.pixel, faded(colour, 0.9));
}

void draw_lead_lines(const MapScene& scene, const Tower& tower) {
    const std::optional<Sighting> sighting = sighting_of(scene.world, tower);
    if (!sighting) return;
    const Vec2 from = scene.on_screen(tower.at);
    scene.list.line(from, scene.on_screen(sighting->target_at), 1.5 * scene.pixel, faded(ink::white, 0.55));
    if (!sighting->meeting_point) return;
    const Vec2 meeting = scene.on_screen(*sighting->meeting_point);
    for (const auto& [width, colour] : {std::pair{4.0, faded(ink::outline, 0.45)}, std::pair{2.0, ink::gold}}) {
        scene.list.line(from, meeting, width * scene.pixel, colour);
        scene.list.ring(meeting, 5 * scene.pixel, width * scene.pixel, colour);
    }
}

void draw_tower_guides(const MapScene& scene, const Tower& tower) {
    draw_range(scene, tower.at, tower.stats, ink::white);
    draw_lead_lines(scene, tower);
    if (tower.id != scene.player.hand.selected) return;
    const Pen pen = scene.pen(tower.at, scene.world.rules().towers[tower.type].radius);
    for (int corner = 0; corner < 4; ++corner) {
        pen.turned(corner * full_turn / 4).line({{1.25, 0.7}, {1.25, 1.25}, {0.7, 1.25}}, 0.15, ink::white);
    }
}

void draw_ghost(const MapScene& scene, const GameCommand& command, Vec2 point) {
    const World& world = scene.world;
    const Tower* mover = command.verb == Verb::move ? find_tower(world, scene.player.hand.selected) : nullptr;
    const std::size_t type = mover != nullptr ? mover->type : *scene.player.hand.building;
    const double radius = world.rules().towers[type].radius;
    const Refusal refusal = refusal_of(world, command);
    const Vec2 spot = snapped_spot(*world.game, type, point);
    if (refusal == Refusal::none && world.game->finds_ways() && world.enemies.size() <= max_enemies_to_preview) {
        World trial = world;
        apply_command(trial, command);
        draw_ways(scene, trial, ink::gold);
    }
    const Colour colour = refusal == Refusal::none ? ink::white : ink::bad;
    draw_range(scene, spot, mover != nullptr ? mover->stats : tower_stats(world.rules(), type), colour);
    const Pen pen = scene.pen(spot, radius, {0, -1});
    draw_figure(pen.dimmed(0.7), scene.towers[type]);
    if (refusal != Refusal::none) {
        for (const double side : {-1, 1}) pen.inked().line({{-0.7, -0.7 * side}, {0.7, 0.7 * side}}, 0.22, ink::bad);
        label(scene, spot, radius, std::string(refusal_text(refusal)), ink::bad);
    } else if (scene.player.touch) {
        label(scene, spot, radius, "Tap again to place it", ink::text);
    }
}

void describe_upgrade(const MapScene& scene, const Tower& tower, int path) {
    const Upgrade* upgrade = next_upgrade(scene.world.rules(), tower, path);
    if (upgrade == nullptr) return;
    label(scene, tower.at, 1.3 * scene.world.rules().towers[tower.type].radius,
          "Again to upgrade: " + amount_text(price(scene.world, upgrade->cost)), ink::text);
}

void describe_enemy_at(const MapScene& scene, Vec2 point) {
    const World& world = scene.world;
    const auto enemy = std::find_if(world.enemies.begin(), world.enemies.end(), [&](const Enemy& each) {
        return length_squared(each.at - point) < (each.radius + 4) * (each.radius + 4);
    });
    if (enemy == world.enemies.end()) return;
    const EnemyType& type = world.rules().enemies[enemy->type];
    std::vector<std::string> facts = enemy_traits(type, flagged_names(world.rules().modifiers, enemy->modifiers));
    if (type.shield > 0) facts.insert(facts.begin(), "shield " + amount_text(type.shield * enemy->strength.shield));
    facts.insert(facts.begin(), amount_text(enemy->hp) + " of " + amount_text(full_hp(world, *enemy)) + " health");
    label(scene, enemy->at, 2 * enemy->radius, titled(type.name) + ": " + joined(facts), ink::text);
}

}  // namespace

void draw_guides(const MapScene& scene) {
    const Player& player = scene.player;
    const World& world = scene.world;
    const Tower* selected = find_tower(world, player.hand.selected);
    if (selected != nullptr) draw_tower_guides(scene, *selected);
    if (!player.pointer || player.pointer_on_hud) return;

    const Vec2 point = world_point(*world.game, scene.stage.camera, *player.pointer);
    if (const Tower* hovered = tower_at(world, point); hovered != nullptr && hovered != selected) {
        draw_tower_guides(scene, *hovered);
    }
    const std::optional<GameCommand> command = command_of_click(player, point);
    if (!command) {
        describe_enemy_at(scene, point);
    } else if (command->verb == Verb::upgrade) {
        describe_upgrade(scene, *selected, command->path);
    } else {
        draw_ghost(scene, *command, point);
    }
}

}  // namespace trackwright
