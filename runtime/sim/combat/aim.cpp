#include "runtime/sim/combat/aim.h"

#include "runtime/sim/combat/intercept.h"
#include "runtime/sim/phases.h"

namespace trackwright {
namespace {

/// Where an enemy will be along its track, given the effects that it is under. Times are ticks from now.
struct Forecast {
    double distance = 0;
    double pace = 0;
    double slow_factor = 1;
    double slow_ticks = 0;
    double mind_factor = 1;
    double mind_ticks = 0;

    double distance_after(double ticks) const {
        const auto at_full_pace = [&](double span) { return span - (1 - slow_factor) * std::min(span, slow_ticks); };
        return distance + pace * (at_full_pace(ticks) - (1 - mind_factor) * at_full_pace(std::min(ticks, mind_ticks)));
    }
};

Forecast forecast_of(const World& world, const Enemy& enemy) {
    const auto ticks_left = [&](int until) { return std::max(0.0, until - world.tick - 1.0); };
    return {.distance = enemy.distance,
            .pace = plain_pace(world, enemy),
            .slow_factor = enemy.slow_factor,
            .slow_ticks = ticks_left(enemy.slow_until),
            .mind_factor = enemy.mind == Mind::asleep ? 0.0 : -1.0,
            .mind_ticks = ticks_left(enemy.mind_until)};
}

std::optional<Vec2> meeting_on_route(const World& world, const Tower& tower, const Enemy& enemy, double speed) {
    constexpr double close_enough = 0.25;
    constexpr int max_tries = 64;
    const Track& track = world.track_of(enemy);
    const Forecast forecast = forecast_of(world, enemy);
    const double life = shot_life_ticks(world, tower);
    std::uint32_t leg = enemy.leg;
    double ticks = 0;
    for (int tries = 0; tries < max_tries && ticks <= life; ++tries) {
        const double along = forecast.distance_after(ticks);
        if (along < 0 || along > track.length) break;
        leg = track.leg_near(leg, along);
        const Vec2 point = track.point_on(leg, along) + enemy.offset;
        const double gap = distance(point, tower.at) - speed * ticks;
        if (gap <= close_enough) return world.game->on_map(point) ? std::optional(point) : std::nullopt;
        // The gap cannot close faster than this, so no step passes over the first meeting.
        ticks += gap / (speed + forecast.pace);
    }
    return std::nullopt;
}

}  // namespace

double shot_life_ticks(const World& world, const Tower& tower) {
    const bool aimed = tower.stats.delivery != Delivery::radial;
    const double overshoot_s = aimed ? world.rules().towers[tower.type].attack.overshoot_s : 0;
    return (tower.stats.range / tower.stats.shot_speed + overshoot_s) * ticks_per_second;
}

std::optional<Vec2> meeting_point(const World& world, const Tower& tower, const Enemy& enemy) {
    const bool travels = tower.stats.delivery == Delivery::shot || tower.stats.delivery == Delivery::lob;
    const AimMode mode = world.rules().towers[tower.type].attack.aim.value_or(world.aim);
    if (!travels || mode == AimMode::none) return enemy.at;
    const double speed = tower.stats.shot_speed * tick_s;
    if (mode == AimMode::route) return meeting_on_route(world, tower, enemy, speed);
    const Vec2 velocity = world.track_of(enemy).legs[enemy.leg].direction * enemy.pace;
    const std::optional<double> ticks = intercept_time(enemy.at - tower.at, velocity, speed);
    if (!ticks || *ticks > shot_life_ticks(world, tower)) return std::nullopt;
    return enemy.at + velocity * *ticks;
}

}  // namespace trackwright
