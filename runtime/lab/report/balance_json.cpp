#include "runtime/lab/report/balance_json.h"

#include "runtime/fields/json.h"
#include "runtime/lab/balance/findings.h"

namespace trackwright {
namespace {

Json rounded(std::optional<double> value) { return value ? Json(std::round(*value * 1e4) / 1e4) : Json(); }

Json interval_of(const Rate& rate) { return {rounded(rate.low), rounded(rate.high)}; }

Json skill_json(const SkillTally& tally, const Rules& rules) {
    Json towers = Json::array();
    for (std::size_t type = 0; type < tally.towers.size(); ++type) {
        const TowerTally& tower = tally.towers[type];
        towers.push_back({{"name", rules.towers[type].name},
                          {"built", static_cast<std::int64_t>(tower.built)},
                          {"share_spent", rounded(tally.share_spent_on(type))},
                          {"damage_per_coin", rounded(tower.damage_per_coin())},
                          {"hit_rate", rounded(tower.hit_rate())}});
    }
    return {{"name", skill_name(tally.skill)},
            {"runs", tally.games},
            {"wins", tally.wins},
            {"unfinished", tally.unfinished},
            {"win_rate", tally.win_rate().share},
            {"interval", interval_of(tally.win_rate())},
            {"winning_seed", tally.first_winning_seed ? Json(*tally.first_winning_seed) : Json()},
            {"towers", towers}};
}

Json wave_json(const Balance& balance, std::size_t index) {
    Json skills = Json::array();
    for (const SkillTally& tally : balance.skills) {
        const WaveTally& wave = tally.waves[index];
        const Rate survival = rate_of(wave.survived, tally.games);
        skills.push_back({{"name", skill_name(tally.skill)},
                          {"played", wave.played},
                          {"survived", wave.survived},
                          {"win_rate", rounded(survival.share)},
                          {"interval", interval_of(survival)},
                          {"difficulty", rounded(wave.mean(&WaveTally::difficulty))},
                          {"lives_lost", rounded(wave.mean(&WaveTally::lives_lost))},
                          {"spare_money", rounded(wave.mean(&WaveTally::spare_money))}});
    }
    return {{"wave", index + 1}, {"skills", skills}};
}

}  // namespace

std::string balance_json(const Balance& balance) {
    Json skills = Json::array();
    for (const SkillTally& tally : balance.skills) skills.push_back(skill_json(tally, balance.game->rules()));
    Json waves = Json::array();
    for (std::size_t wave = 0; wave < balance.wave_count(); ++wave) waves.push_back(wave_json(balance, wave));
    Json findings = Json::array();
    for (const Finding& finding : findings_of(balance)) {
        findings.push_back({{"kind", names_of(finding.kind)[static_cast<std::size_t>(finding.kind)]},
                            {"wave", finding.wave > 0 ? Json(finding.wave) : Json()},
                            {"text", finding.text}});
    }
    return pretty_text({{"runs", balance.runs},
                        {"first_seed", balance.options.first_seed},
                        {"skills", skills},
                        {"waves", waves},
                        {"findings", findings}});
}

}  // namespace trackwright
