#include "runtime/lab/wave_swap.h"

namespace trackwright {

std::shared_ptr<const Game> with_waves(const Game& game, std::vector<Wave> waves) {
    const auto changed = std::make_shared<Game>(game);
    changed->level.waves = std::move(waves);
    return changed;
}

int waves_in_common(const Level& before, const Level& after) {
    if (before.rules != after.rules || before.routes != after.routes || before.ground != after.ground ||
        before.art.size() != after.art.size() || before.pixels_per_unit != after.pixels_per_unit) {
        return -1;
    }
    if (before.waves == after.waves) return never;
    const auto changed =
        std::mismatch(before.waves.begin(), before.waves.end(), after.waves.begin(), after.waves.end());
    // Whether a wave is the last one tells on the world as soon as it begins.
    const int before_last = std::min(wave_count(before), wave_count(after)) - 1;
    return std::min(static_cast<int>(changed.first - before.waves.begin()), before_last);
}

void move_to_game(World& world, std::shared_ptr<const Game> game) {
    if (world.last_wave != never) world.last_wave = wave_count(game->level);
    world.game = std::move(game);
}

}  // namespace trackwright
