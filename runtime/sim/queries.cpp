#include "runtime/sim/queries.h"

#include "runtime/sim/combat/aim.h"
#include "runtime/sim/phases.h"

namespace trackwright {

const Enemy* find_enemy(const World& world, EnemyId id) { return with_id(world.enemies, id); }

const Tower* find_tower(const World& world, TowerId id) { return with_id(world.towers, id); }

Vec2 heading_of(const World& world, const Enemy& enemy) {
    const Vec2 forward = world.track_of(enemy).legs[enemy.leg].direction;
    return enemy.pace < 0 ? -forward : forward;
}

double full_hp(const World& world, const Enemy& enemy) {
    return world.rules().enemies[enemy.type].hp * enemy.strength.hp;
}

std::optional<Sighting> sighting_of(const World& world, const Tower& tower) {
    if (tower.walking || tower.stats.delivery == Delivery::none) return std::nullopt;
    const Enemy* best =
        world.rules().towers[tower.type].attack.keeps_target ? find_enemy(world, tower.target) : nullptr;
    if (best == nullptr || !can_target(world, tower, *best)) {
        best = nullptr;
        with_ranking(world, tower, [&](auto rank) {
            for (const Enemy& enemy : world.enemies) {
                if (can_target(world, tower, enemy) && (best == nullptr || rank(enemy) < rank(*best))) best = &enemy;
            }
        });
    }
    if (best == nullptr) return std::nullopt;
    return Sighting{best->id, best->at, meeting_point(world, tower, *best)};
}

std::vector<const Track*> walking_tracks(const World& world) {
    std::vector<const Track*> tracks;
    const auto add = [&](std::uint32_t way) {
        const Track* track = world.ways[way].track.get();
        const auto same = [&](const Track* other) { return other->points == track->points; };
        if (std::none_of(tracks.begin(), tracks.end(), same)) tracks.push_back(track);
    };
    for (const SourceWays& ways : world.source_ways) add(ways.direct);
    for (const SourceWays& ways : world.source_ways) add(ways.wary);
    return tracks;
}

std::int64_t score_of(const World& world) {
    const Economy& economy = world.rules().economy;
    const std::int64_t points = (world.pops + world.sent_home) * economy.score_per_pop +
                                std::int64_t{world.waves_cleared} * economy.score_per_wave +
                                world.lives_at_win * economy.score_per_life;
    return std::llround(std::min(static_cast<double>(points) * world.difficulty.score_factor, 1e18));
}

std::string_view outcome_name(Outcome outcome) {
    if (outcome == Outcome::playing) return "playing";
    return outcome == Outcome::won ? "won" : "lost";
}

}  // namespace trackwright
