#include "runtime/rules/contents.h"

namespace trackwright {
namespace {

void add_up(const Rules& rules, std::size_t index, std::vector<Contents>& all) {
    if (all[index].layers > 0) return;
    const EnemyType& enemy = rules.enemies[index];
    all[index] = {.layers = 1, .cyclic = true};  // What a descendant finds if it comes back here.
    Contents total{1, enemy.hp, static_cast<double>(enemy.reward), static_cast<double>(enemy.lives)};
    for (const std::string& name : enemy.children) {
        const auto child = index_named(rules.enemies, name);
        if (!child) continue;
        add_up(rules, *child, all);
        const Contents& inside = all[*child];
        total = {total.layers + inside.layers, total.hp + inside.hp, total.reward + inside.reward,
                 total.lives + inside.lives, total.cyclic || inside.cyclic};
    }
    all[index] = total;
}

}  // namespace

std::vector<Contents> enemy_contents(const Rules& rules) {
    std::vector<Contents> all(rules.enemies.size());
    for (std::size_t i = 0; i < all.size(); ++i) add_up(rules, i, all);
    return all;
}

}  // namespace trackwright
