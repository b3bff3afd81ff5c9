#include "runtime/lab/balance/findings.h"

#include <set>

#include "runtime/base/text.h"
#include "runtime/bots/appraisal.h"
#include "runtime/sim/tower_stats.h"

namespace trackwright {
namespace {

using Findings = std::vector<Finding>;

/// Fewer games than this say too little.
constexpr int least_games = 5;
constexpr double spike_rise = 0.2;
constexpr double spike_height = 0.5;
constexpr double trivial_difficulty = 0.15;
constexpr std::size_t trivial_waves = 3;
constexpr double dominant_share = 0.7;
constexpr double useless_share = 0.02;
constexpr double useless_builds = 0.5;  ///< In a game. A cheap tower may take little money and still be wanted.

std::string bots_of(const SkillTally& tally) { return std::string(skill_name(tally.skill)) + " bots"; }

std::vector<std::size_t> allowed_types(const Rules& rules) {
    std::vector<std::size_t> types;
    for (std::size_t type = 0; type < rules.towers.size(); ++type) {
        if (allows(rules.allowed.towers, rules.towers[type].name)) types.push_back(type);
    }
    return types;
}

/// Each tier of each path, alone and with the other paths as high as they may go.
std::vector<TowerStats> possible_attacks(const Rules& rules) {
    std::vector<TowerStats> attacks;
    for (const std::size_t type : allowed_types(rules)) {
        const TowerType& tower = rules.towers[type];
        attacks.push_back(tower_stats(rules, type));
        Tiers beside{};
        for (std::size_t path = 0; path < tower.paths.size(); ++path) {
            const std::size_t top = tower.paths[path].tiers.size();
            beside[path] = static_cast<std::uint8_t>(tower.one_top_path && top > 0 ? top - 1 : top);
        }
        for (std::size_t path = 0; path < tower.paths.size(); ++path) {
            for (Tiers tiers : {Tiers{}, beside}) {
                for (tiers[path] = 1; tiers[path] <= tower.paths[path].tiers.size(); ++tiers[path]) {
                    attacks.push_back(tower_stats(rules, type, tiers));
                }
            }
        }
    }
    return attacks;
}

void find_unhurtable(Findings& findings, const Balance& balance) {
    const World world = new_world(balance.game, balance.orders(Skill::careless, 0).setup);
    const std::vector<TowerStats> attacks = possible_attacks(world.rules());
    std::set<std::string> named;
    for (int wave = 1; wave <= static_cast<int>(balance.wave_count()); ++wave) {
        for (const Threat& threat : forecast_of(world, wave, wave).threats) {
            const auto stops = [&](const TowerStats& stats) { return can_stop(*world.game, stats, threat); };
            if (std::any_of(attacks.begin(), attacks.end(), stops)) continue;
            const std::string enemy = std::string((threat.traits & trait::camouflaged) != 0 ? "camouflaged " : "") +
                                      ((threat.traits & trait::flying) != 0 ? "flying " : "") +
                                      in_quotes(world.rules().enemies[threat.type].name);
            if (!named.insert(enemy).second) continue;
            findings.push_back({FindingKind::unhurtable, wave,
                                "No allowed tower, however upgraded, can hurt the " + enemy + " of wave " +
                                    std::to_string(wave) + "."});
        }
    }
}

void find_extremes(Findings& findings, const Balance& balance) {
    int wins = 0;
    int unfinished = 0;
    for (const SkillTally& tally : balance.skills) {
        wins += tally.wins;
        unfinished += tally.unfinished;
    }
    if (wins == 0 && balance.runs >= least_games) {
        findings.push_back({FindingKind::never_won, 0,
                            "No bot won in " + counted(balance.runs, "game") +
                                ". A person still may: win it once, and keep that run as proof."});
    }
    const SkillTally& weakest = balance.skills.front();
    if (weakest.skill == Skill::careless && weakest.win_rate().low > 0.8) {
        findings.push_back({FindingKind::too_easy, 0,
                            "Even careless bots win " + percent_text(weakest.win_rate().share) + " of their games."});
    }
    if (unfinished > 0) {
        findings.push_back({FindingKind::unfinished, 0,
                            counted(unfinished, "game") + " ran far too long, and did not count as won. " +
                                "Look for huge waves, or for enemies that are held for ever."});
    }
}

std::optional<double> difficulty_at(const SkillTally& tally, std::size_t wave) {
    return tally.waves[wave].played >= least_games ? tally.waves[wave].mean(&WaveTally::difficulty) : std::nullopt;
}

std::optional<Finding> spike_at(const SkillTally& tally, std::size_t wave) {
    const std::optional<double> height = difficulty_at(tally, wave);
    double before = 0;
    for (std::size_t back = 1; back <= std::min<std::size_t>(wave, 2); ++back) {
        before = std::max(before, difficulty_at(tally, wave - back).value_or(1));
    }
    const WaveTally& spike = tally.waves[wave];
    if (!height || *height < spike_height || *height < before + spike_rise) return std::nullopt;
    const std::string number = std::to_string(wave + 1);
    std::string text = wave == 0 ? "Wave 1 is harsh: its difficulty for " + bots_of(tally) + " is "
                                 : "Wave " + number + " is a spike: difficulty for " + bots_of(tally) + " jumps from " +
                                       percent_text(before) + " to ";
    text +=
        percent_text(*height) + ". It takes " + number_text(spike.lives_lost / spike.played, 1) + " lives on average";
    if (spike.fatal > 0)
        text += ", and ends " + percent_text(1.0 * spike.fatal / spike.played) + " of the games that reach it";
    return Finding{FindingKind::spike, static_cast<int>(wave + 1), text + "."};
}

void find_spikes(Findings& findings, const Balance& balance) {
    for (std::size_t wave = 0; wave < balance.wave_count(); ++wave) {
        for (const SkillTally& tally : balance.skills) {
            if (tally.skill == Skill::careless && balance.skills.size() > 1) continue;  // They trip over anything.
            if (const std::optional<Finding> spike = spike_at(tally, wave)) {
                findings.push_back(*spike);
                break;
            }
        }
    }
}

void find_trivial_stretches(Findings& findings, const SkillTally& weakest) {
    for (std::size_t first = 0; first < weakest.waves.size(); ++first) {
        std::size_t end = first;
        while (end < weakest.waves.size() && difficulty_at(weakest, end).value_or(1) < trivial_difficulty) ++end;
        if (end - first >= trivial_waves) {
            findings.push_back({FindingKind::trivial, static_cast<int>(first + 1),
                                "Waves " + std::to_string(first + 1) + " to " + std::to_string(end) +
                                    " are trivial: " + bots_of(weakest) + " stop them with their first few towers."});
        }
        first = end;
    }
}

/// Bots cannot plan where to send enemies, so that they pass over a decoy says nothing about it.
bool lures(const Rules& rules, const TowerType& tower) {
    const auto is_lure = [&](const std::string& name) {
        return rules.effects[*index_named(rules.effects, name)].kind == EffectKind::lure;
    };
    return std::any_of(tower.attack.effects.begin(), tower.attack.effects.end(), is_lure);
}

void find_odd_towers(Findings& findings, const Balance& balance) {
    const SkillTally& best = balance.skills.back();
    const Rules& rules = balance.game->rules();
    const std::vector<std::size_t> types = allowed_types(rules);
    const auto bought = [](const TowerTally& tower) { return tower.spent > 0; };
    if (best.games < least_games || types.size() < 2 || std::none_of(best.towers.begin(), best.towers.end(), bought))
        return;
    for (const std::size_t type : types) {
        const std::string& name = rules.towers[type].name;
        const double share = best.share_spent_on(type);
        const std::string spending = bots_of(best) + " spend " + percent_text(share) + " of their money on it.";
        // Of two towers, one is bound to take most.
        if (share >= (types.size() == 2 ? 0.9 : dominant_share)) {
            findings.push_back({FindingKind::dominant_tower, 0, in_quotes(name) + " dominates: " + spending});
        } else if (share < useless_share && best.towers[type].built < useless_builds * best.games &&
                   !lures(rules, rules.towers[type])) {
            findings.push_back(
                {FindingKind::useless_tower, 0, in_quotes(name) + " is hardly worth building: " + spending});
        }
    }
}

}  // namespace

std::span<const std::string_view> names_of(FindingKind /*kind*/) {
    static constexpr std::array<std::string_view, 8> names{
        "unhurtable", "never_won", "too_easy", "unfinished", "spike", "trivial", "dominant_tower", "useless_tower"};
    return names;
}

std::vector<Finding> findings_of(const Balance& balance) {
    Findings findings;
    find_unhurtable(findings, balance);
    find_extremes(findings, balance);
    find_spikes(findings, balance);
    find_trivial_stretches(findings, balance.skills.front());
    find_odd_towers(findings, balance);
    return findings;
}

std::string percent_text(double share) { return number_text(100 * share, 0) + "%"; }

std::string rate_text(const Rate& rate) {
    return percent_text(rate.share) + " (" + percent_text(rate.low) + " to " + percent_text(rate.high) + ")";
}

}  // namespace trackwright
