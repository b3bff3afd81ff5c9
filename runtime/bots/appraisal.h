// A rough model of how a defence will fare, from the rules' figures alone. Each threat needs its hit points dealt,
// and each tower can deal so much while that threat passes. Danger sums need over supply, so it is ruled by whatever
// the defence is worst at: that is how bots come to answer fliers, camouflage, shields and immunities.
#pragma once

#include <vector>

#include "runtime/bots/forecast.h"

namespace trackwright {

/// Whether the attack can harm the threat, or turn it home.
[[nodiscard]] bool can_stop(const Game& game, const TowerStats& stats, const Threat& threat);

/// What towers do to one threat.
struct Pressure {
    double damage = 0;
    double delay_s = 0;  ///< For each enemy.
};

/// By threat.
using Defence = std::vector<Pressure>;

class Appraisal {
public:
    /// Both must outlive it.
    Appraisal(const World& world, const Forecast& forecast);

    /// Adds a tower to `defence`, or with a `share` of -1 takes it out.
    void add(Defence& defence, const TowerStats& stats, Vec2 spot, double share = 1) const;
    [[nodiscard]] double danger(const Defence& defence) const;

    /// By lane: how much such a tower is wanted there.
    [[nodiscard]] std::vector<double> needs(const TowerStats& stats) const;

    const Defence& standing() const { return standing_; }
    const std::vector<Lane>& lanes() const { return lanes_; }

private:
    [[nodiscard]] double danger_from(const Threat& threat, const Pressure& pressure) const;

    const Game& game_;
    const std::vector<Threat>& threats_;
    std::vector<Lane> lanes_;
    Defence standing_;
    mutable std::vector<double> covers_;  ///< Working room, by lane.
};

}  // namespace trackwright
