#include "runtime/bots/forecast.h"

#include "runtime/sim/queries.h"

namespace trackwright {
namespace {

constexpr double urgency_per_wave = 0.55;

/// By type, for one enemy of type `outer`. The rules' checks limit how many there can be.
void count_layers(const Game& game, std::uint16_t outer, std::vector<double>& counts) {
    std::vector<std::uint16_t> waiting{outer};
    while (!waiting.empty()) {
        const std::uint16_t type = waiting.back();
        waiting.pop_back();
        ++counts[type];
        waiting.insert(waiting.end(), game.kinds[type].children.begin(), game.kinds[type].children.end());
    }
}

std::uint8_t traits_of(const Rules& rules, const EnemyType& type, Flags modifiers) {
    std::uint8_t traits = type.flies ? trait::flying : trait::walking;
    for (; modifiers != 0; modifiers &= modifiers - 1) {
        if (rules.modifiers[std::countr_zero(modifiers)].camouflaged) traits |= trait::camouflaged;
    }
    return traits;
}

/// Each takes an equal share of the group. Wary enemies change ways as towers go up, so both of theirs count.
std::vector<Approach> approaches_of(const World& world, const Spawner& spawner) {
    const EnemyType& type = world.rules().enemies[spawner.type];
    std::vector<Approach> approaches;
    for (std::size_t source = 0; source < world.source_ways.size(); ++source) {
        if (spawner.source >= 0 && source != static_cast<std::size_t>(spawner.source)) continue;
        approaches.push_back({source, type.flies ? &SourceWays::flight : &SourceWays::direct});
        if (type.avoids_defences && !type.flies) approaches.push_back({source, &SourceWays::wary});
    }
    return approaches;
}

std::size_t place_in(std::vector<Approach>& approaches, const Approach& approach) {
    const auto place = std::find(approaches.begin(), approaches.end(), approach) - approaches.begin();
    if (place == std::ssize(approaches)) approaches.push_back(approach);
    return static_cast<std::size_t>(place);
}

void add_group(Forecast& forecast, const World& world, const Spawner& spawner, double urgency) {
    const Game& game = *world.game;
    std::vector<double> layers(game.kinds.size());
    count_layers(game, spawner.type, layers);
    const std::vector<Approach> approaches = approaches_of(world, spawner);
    const auto ways = static_cast<double>(approaches.size());
    const double spacing_s = spawner.spacing_ticks * tick_s;
    for (const Approach& approach : approaches) {
        const std::size_t place = place_in(forecast.approaches, approach);
        for (std::size_t type = 0; type < layers.size(); ++type) {
            if (layers[type] == 0) continue;
            const EnemyType& body = game.rules().enemies[type];
            forecast.threats.push_back({.approach = place,
                                        .type = static_cast<std::uint16_t>(type),
                                        .traits = traits_of(game.rules(), body, spawner.modifiers),
                                        .urgency = urgency,
                                        .count = spawner.left * layers[type] / ways,
                                        .hp = body.hp * spawner.strength.hp,
                                        .inner_hp = (game.kinds[type].contents.hp - body.hp) * spawner.strength.hp,
                                        .shield = body.shield * spawner.strength.shield,
                                        .speed = body.speed * spawner.strength.speed,
                                        .siblings = layers[type],
                                        .spacing_s = spacing_s * ways,
                                        .duration_s = spacing_s * (spawner.left - 1)});
        }
    }
}

}  // namespace

Forecast forecast_of(const World& world, int first_wave, int last_wave) {
    Forecast forecast{.income = wave_bonus(world.rules().economy, first_wave)};
    double urgency = 1;
    for (int wave = first_wave; wave <= last_wave; ++wave, urgency *= urgency_per_wave) {
        for (const SpawnGroup& group : wave_at(world.game->level, wave).groups) {
            if (group.count < 1) continue;
            const Spawner spawner = spawner_of(world, group, wave);
            add_group(forecast, world, spawner, urgency);
            if (wave == first_wave) forecast.income += group.count * world.game->kinds[spawner.type].contents.reward;
        }
    }
    return forecast;
}

std::vector<Lane> lanes_of(const World& world, const Forecast& forecast) {
    std::vector<Lane> lanes;
    lanes.reserve(forecast.approaches.size());
    for (const Approach& approach : forecast.approaches) {
        lanes.emplace_back(*world.game, *world.ways[world.source_ways[approach.source].*approach.way].track);
    }
    return lanes;
}

}  // namespace trackwright
