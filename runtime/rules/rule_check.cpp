#include "runtime/rules/rule_check.h"

#include "runtime/base/text.h"
#include "runtime/rules/contents.h"

namespace trackwright {
namespace {

void check_look(const Look& look, const std::string& owner, std::vector<Fault>& faults) {
    if (parse_colour(look.colour)) return;
    faults.push_back({owner + ".look.colour", in_quotes(look.colour) + " is not a colour such as \"#ff8800\""});
}

void check_enemies(const Rules& rules, std::vector<Fault>& faults) {
    const std::vector<Contents> contents = enemy_contents(rules);
    for (std::size_t i = 0; i < contents.size(); ++i) {
        const std::string place = item_place("enemies", i);
        const std::string name = in_quotes(rules.enemies[i].name);
        if (contents[i].cyclic) {
            faults.push_back({place + ".children", "the children of " + name + " form a cycle, so it never ends"});
        } else if (contents[i].layers > max_layers) {
            faults.push_back({place + ".children", name + " holds more than " + number_text(max_layers) + " enemies"});
        }
        check_look(rules.enemies[i].look, place, faults);
    }
}

}  // namespace

std::vector<Fault> rule_faults(const Rules& rules) {
    std::vector<Fault> faults;
    check_enemies(rules, faults);
    for (std::size_t i = 0; i < rules.towers.size(); ++i)
        check_look(rules.towers[i].look, item_place("towers", i), faults);
    for (std::size_t i = 0; i < rules.growth.groups.size(); ++i) {
        const GrowthGroup& group = rules.growth.groups[i];
        if (group.last_wave == 0 || group.last_wave >= group.first_wave) continue;
        faults.push_back({item_place("growth.groups", i) + ".last_wave", "comes before first_wave"});
    }
    if (rules.schedule.endless && rules.growth.groups.empty()) {
        faults.push_back({"schedule.endless", "endless play needs at least one group in growth.groups"});
    }
    return faults;
}

}  // namespace trackwright
