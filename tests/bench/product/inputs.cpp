#include "tests/bench/product/inputs.h"

#include "runtime/base/dice.h"
#include "runtime/bots/bot.h"
#include "runtime/level/level_file.h"
#include "runtime/level/new_level.h"
#include "tracer/paint/paint.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

/// To and fro across the map, with a wobble.
Route winding_road(Vec2 size, double cell_px, std::uint64_t random) {
    const int rows = static_cast<int>(size.y / cell_px / 4);
    const int steps = static_cast<int>(size.x / cell_px / 2);
    std::vector<Vec2> points;
    for (int row = 0; row < rows; ++row) {
        for (int step = 0; step < steps; ++step) {
            const double across = (row % 2 == 0 ? step : steps - 1 - step) / (steps - 1.0);
            const double wobble = (draw_share(random) - 0.5) * 0.8 * cell_px;
            points.push_back({mix(2 * cell_px, size.x - 2 * cell_px, across), (row + 0.5) * size.y / rows + wobble});
        }
    }
    points.front().x = 0;
    points.back().x = rows % 2 == 1 ? size.x : 0;
    return {.nodes = nodes_through(points, 0.7 * cell_px, NodeKind::automatic)};
}

/// The same difficulty and the same income, over more waves or more enemies.
void multiply_waves(Level& level, const InputSize& size) {
    Rules& rules = level.rules;
    rules.growth.hp_factor = std::pow(rules.growth.hp_factor, 1.0 / size.waves);
    std::vector<Wave> waves;
    for (Wave wave : level.waves) {
        for (SpawnGroup& group : wave.groups) {
            group.count *= size.enemies;
            group.spacing_s /= size.enemies;
        }
        waves.insert(waves.end(), size.waves, wave);
    }
    level.waves = waves;
    const int pay = size.waves * size.enemies;
    rules.economy.money *= pay;
    rules.economy.wave_bonus *= size.enemies;
    rules.economy.extra_wave_bonus *= size.enemies;
    rules.economy.extra_wave_bonus /= size.waves;
    for (EnemyType& enemy : rules.enemies) enemy.hp /= size.enemies;
    for (TowerType& tower : rules.towers) {
        tower.cost *= pay;
        for (Upgrade& tier : tower.paths[0].tiers) tier.cost *= pay;
    }
}

Level generated_level(const InputSize& size, int seed) {
    const auto side = [](int usual, double area_factor) { return static_cast<int>(usual * std::sqrt(area_factor)); };
    const double zoom = 1.0 * size.pixels / size.cells;
    Level level = new_level({.width = side(1280, zoom), .height = side(832, zoom)}, {});
    level.art = {.width = side(1280, size.pixels), .height = side(832, size.pixels)};
    level.routes = {winding_road(level.art.size(), level.ground.grid.cell_px, static_cast<std::uint64_t>(seed))};
    level.routes[0].name = "Road";
    level.rules.economy.lives = 1'000'000;  // So that every game is played to its end.
    multiply_waves(level, size);
    return level;
}

}  // namespace

void write_inputs(const Inputs& inputs, const InputSize& size, int seed) {
    std::filesystem::create_directories(inputs.folder);
    Level level = generated_level(size, seed);
    Level maze = level;
    maze.ground.maze = true;
    save_level(maze, inputs.maze());

    const Painting painting = paint(level, {.seed = static_cast<std::uint64_t>(seed)});
    save_image(painting.image, inputs.art());
    level = with_painting(level, painting, inputs.art());
    level.proof = play_game(compile_game(level), {Skill::steady}).replay;
    save_replay(*level.proof, inputs.replay());
    save_level(level, inputs.level());
}

}  // namespace trackwright
