#include "runtime/sim/world.h"

#include <cfenv>
#include <limits>
#include <stdexcept>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/sim/phases.h"
#include "runtime/sim/ways/ways.h"

namespace trackwright {
namespace {

/// A host that links a fast-maths library may have changed these, and its replays would then silently differ.
void require_standard_arithmetic() {
    const volatile double least = std::numeric_limits<double>::denorm_min();
    if (std::fegetround() == FE_TONEAREST && least + least > 0) return;
    throw std::logic_error("the simulation needs rounding to nearest, with denormal numbers kept");
}

Difficulty difficulty_named(const Rules& rules, const std::string& name) {
    if (name.empty()) return {};
    if (const auto index = index_named(rules.difficulties, name)) return rules.difficulties[*index];
    std::vector<std::string_view> names;
    names.reserve(rules.difficulties.size());
    for (const Difficulty& difficulty : rules.difficulties) names.push_back(difficulty.name);
    throw InputError("unknown difficulty " + in_quotes(name) + suggestion(name, names));
}

}  // namespace

World new_world(std::shared_ptr<const Game> game, const RunSetup& setup) {
    require_standard_arithmetic();
    World world{.game = std::move(game), .sandbox = setup.sandbox};
    const Rules& rules = world.rules();
    world.difficulty = difficulty_named(rules, setup.difficulty.empty() ? rules.difficulty : setup.difficulty);
    world.money = std::llround(rules.economy.money * world.difficulty.money_factor);
    world.lives = std::max(1LL, std::llround(rules.economy.lives * world.difficulty.lives_factor));
    world.aim = rules.aim;
    world.last_wave = rules.schedule.endless ? never : wave_count(world.game->level);
    if (setup.first_wave < 1 || setup.first_wave > std::min(world.last_wave, max_waves)) {
        throw InputError("the level has no wave " + std::to_string(setup.first_wave) + " to start at");
    }
    world.wave = setup.first_wave - 1;
    world.random = static_cast<std::uint64_t>(setup.seed);
    world.scratch.enemy_grid = world.scratch.tower_grid = SpatialGrid(world.game->size);
    schedule_wave(world, rules.schedule.lead_in_s);
    lay_fixed_ways(world);
    return world;
}

}  // namespace trackwright
