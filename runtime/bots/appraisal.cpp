#include "runtime/bots/appraisal.h"

namespace trackwright {
namespace {

/// A threat that nothing touches counts as if this share of it were dealt with, which keeps danger finite.
constexpr double least_supply = 0.1;
/// Of a lane: roughly where a defence meets enemies, and for how long it has them under fire.
constexpr double defended_share = 0.35;

bool reaches(const TowerStats& stats, const Threat& threat) {
    return stats.delivery != Delivery::none && (stats.payload.ignores & threat.traits) == 0;
}

/// Less what is wasted on the last hit.
double damage_per_hit(const Game& game, const Payload& payload, const Threat& threat) {
    const double damage = payload.damage - threat.shield;
    if (damage <= 0 || (game.kinds[threat.type].immunities & payload.damage_type) != 0) return 0;
    const double whole = threat.hp + threat.inner_hp;
    return whole / std::ceil(whole / damage);
}

/// How many are within a stretch of the lane around one of them.
double crowd_within(const Threat& threat, double stretch) {
    const double siblings = std::min(threat.siblings, 8.0);
    const double clusters = stretch / (threat.spacing_s * threat.speed + 1);
    return std::max(1.0, std::min(threat.count, 1 + 0.5 * (siblings - 1) + 0.7 * siblings * clusters));
}

double hits_per_attack(const TowerStats& stats, const Threat& threat, double cover) {
    if (stats.delivery == Delivery::pulse) return crowd_within(threat, cover);
    const double splash = stats.payload.splash_radius;
    const double struck = splash > 0 ? crowd_within(threat, 2 * splash)
                                     : std::min<double>(stats.pierce, crowd_within(threat, 0.4 * cover / 2));
    if (stats.delivery == Delivery::radial) return struck * 0.2 * stats.shots;
    return struck * (stats.delivery == Delivery::bees ? 1 : 0.4 + 0.6 * stats.shots);
}

bool sends_home(const Effect& effect) { return effect.kind == EffectKind::confuse || effect.kind == EffectKind::charm; }

/// Calls `visit(effect, chance)` for each that may take hold.
template <class Visit>
void for_each_effect(const Game& game, const Payload& payload, const Threat& threat, Visit visit) {
    for (Flags bits = payload.effects; bits != 0; bits &= bits - 1) {
        const int index = std::countr_zero(bits);
        const double chance = 1 - game.kinds[threat.type].resistances[index];
        if (chance > 0) visit(game.rules().effects[index], chance);
    }
}

Pressure pressure_on(const Game& game, const TowerStats& stats, const Threat& threat, double cover, const Lane& lane) {
    const double passing_s = cover / threat.speed;
    const double busy_s = passing_s + threat.duration_s * passing_s / (passing_s + threat.spacing_s / 2);
    const double hits = busy_s / stats.reload_s * hits_per_attack(stats, threat, cover);
    Pressure pressure{.damage = hits * damage_per_hit(game, stats.payload, threat)};
    for_each_effect(game, stats.payload, threat, [&](const Effect& effect, double chance) {
        const double duration_s = effect.duration_s * stats.payload.duration_factor;
        // Effects do not stack, so it is no use to hit an enemy more often than they wear off.
        const double holds = std::min(hits * chance / threat.count, 1 + passing_s / duration_s);
        if (effect.kind == EffectKind::slow) {
            pressure.delay_s += holds * duration_s * (1 - effect.speed_factor);
        } else if (effect.kind == EffectKind::lure) {
            pressure.delay_s += chance;
        } else {
            pressure.delay_s += holds * duration_s * (effect.ends_on_damage ? 0.3 : 1);
        }
        if (!sends_home(effect)) return;
        const double way_home = std::min(1.0, duration_s * threat.speed / (defended_share * lane.length()));
        pressure.damage += holds * threat.count * threat.hp * way_home;
    });
    return pressure;
}

}  // namespace

bool can_stop(const Game& game, const TowerStats& stats, const Threat& threat) {
    bool stops = damage_per_hit(game, stats.payload, threat) > 0;
    for_each_effect(game, stats.payload, threat, [&](const Effect& effect, double) { stops |= sends_home(effect); });
    return stops && reaches(stats, threat);
}

Appraisal::Appraisal(const World& world, const Forecast& forecast)
    : game_(*world.game),
      threats_(forecast.threats),
      lanes_(lanes_of(world, forecast)),
      standing_(threats_.size()),
      covers_(lanes_.size()) {
    for (const Tower& tower : world.towers) add(standing_, tower.stats, tower.spot);
}

void Appraisal::add(Defence& defence, const TowerStats& stats, Vec2 spot, double share) const {
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) covers_[lane] = lanes_[lane].cover(spot, stats.range);
    for (std::size_t i = 0; i < threats_.size(); ++i) {
        const Threat& threat = threats_[i];
        const double cover = covers_[threat.approach];
        if (cover == 0 || !reaches(stats, threat)) continue;
        const Pressure pressure = pressure_on(game_, stats, threat, cover, lanes_[threat.approach]);
        defence[i].damage += share * pressure.damage;
        defence[i].delay_s += share * pressure.delay_s;
    }
}

double Appraisal::danger_from(const Threat& threat, const Pressure& pressure) const {
    const double under_fire_s = defended_share * lanes_[threat.approach].length() / threat.speed + threat.duration_s;
    const double stretch = 1 + pressure.delay_s / (under_fire_s + pressure.delay_s / 2 + tick_s);
    const double need = threat.count * threat.hp;
    return threat.urgency * need / (pressure.damage * stretch + least_supply * need);
}

double Appraisal::danger(const Defence& defence) const {
    double total = 0;
    for (std::size_t i = 0; i < threats_.size(); ++i) total += danger_from(threats_[i], defence[i]);
    return total;
}

std::vector<double> Appraisal::needs(const TowerStats& stats) const {
    std::vector<double> by_lane(lanes_.size());
    for (std::size_t i = 0; i < threats_.size(); ++i) {
        const Threat& threat = threats_[i];
        if (reaches(stats, threat)) by_lane[threat.approach] += danger_from(threat, standing_[i]);
    }
    return by_lane;
}

}  // namespace trackwright
