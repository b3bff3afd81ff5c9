#include "runtime/sim/game.h"

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/rules/rule_check.h"
#include "runtime/rules/rule_fields.h"
#include "runtime/rules/wave_plan.h"
#include "runtime/sim/ways/sources.h"

namespace trackwright {
namespace {

void refuse_faulty_rules(Rules rules) {
    rules.waves.clear();  // They are only for new levels.
    std::vector<Fault> faults = find_faults(&rules);
    if (faults.empty()) faults = rule_faults(rules);
    if (!faults.empty()) throw InputError("rules." + faults.front().place, faults.front().cause);
}

std::string group_fault(const Game& game, const SpawnGroup& group) {
    const Level& level = game.level;
    if (!index_named(level.rules.enemies, group.enemy)) return "unknown enemy " + in_quotes(group.enemy);
    for (const std::string& modifier : group.modifiers) {
        if (!index_named(level.rules.modifiers, modifier)) return "unknown modifier " + in_quotes(modifier);
    }
    if (!group.route.empty() && !index_named(level.routes, group.route))
        return "unknown route " + in_quotes(group.route);
    if (group.source > static_cast<int>(game.sources.size())) {
        return "there is no source " + std::to_string(group.source) + ": the map has " +
               std::to_string(game.sources.size());
    }
    return group.count <= max_group_count ? "" : "the count is over " + std::to_string(max_group_count);
}

void refuse_faulty_waves(const Game& game) {
    const Level& level = game.level;
    for (std::size_t wave = 0; wave < level.waves.size(); ++wave) {
        for (std::size_t group = 0; group < level.waves[wave].groups.size(); ++group) {
            const std::string fault = group_fault(game, level.waves[wave].groups[group]);
            if (!fault.empty()) throw InputError(item_place(item_place("waves", wave) + ".groups", group), fault);
        }
    }
    if (wave_count(level) == 0 && !level.rules.schedule.endless) throw InputError("waves", "the level has no waves");
    if (static_cast<std::size_t>(wave_count(level)) > level.waves.size() && level.rules.growth.groups.empty()) {
        throw InputError("rules.schedule.wave_count", "the level lists fewer waves, and has no growth formulas");
    }
}

/// Breadth first, so that a type found at several depths climbs by the shortest ladder.
std::vector<std::uint16_t> regrowth_ladder(const std::vector<EnemyKind>& kinds, std::uint16_t spawned) {
    std::vector<std::uint16_t> above(kinds.size(), spawned);
    std::vector<bool> seen(kinds.size());
    std::vector<std::uint16_t> queue{spawned};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const std::uint16_t child : kinds[queue[next]].children) {
            if (seen[child]) continue;
            seen[child] = true;
            above[child] = queue[next];
            queue.push_back(child);
        }
    }
    return above;
}

std::vector<EnemyKind> enemy_kinds(const Rules& rules) {
    std::vector<EnemyKind> kinds;
    for (const Contents& contents : enemy_contents(rules)) {
        const EnemyType& type = rules.enemies[kinds.size()];
        EnemyKind kind{.immunities = flags_named(rules.damage_types, type.immune_to),
                       .resistances = std::vector<double>(rules.effects.size()),
                       .contents = contents};
        for (const std::string& child : type.children) {
            if (const auto index = index_named(rules.enemies, child)) kind.children.push_back(*index);
        }
        for (const Resistance& resistance : type.resistances) {
            kind.resistances[*index_named(rules.effects, resistance.effect)] = resistance.chance;
        }
        kinds.push_back(std::move(kind));
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i].regrows_to = regrowth_ladder(kinds, i);
    return kinds;
}

}  // namespace

std::shared_ptr<const Game> compile_game(const Level& level) {
    refuse_faulty_rules(level.rules);
    if (cell_layout(level).count() > max_cells) {
        throw InputError("ground.grid", "more than " + std::to_string(max_cells) + " cells");
    }
    const double scale = level.pixels_per_unit;
    const auto game = std::make_shared<Game>(Game{
        .level = level,
        .size = {level.art.width / scale, level.art.height / scale},
        .cells = derive_cells(level),
        .footing = FootingMap(level),
        .placement = level.ground.maze ? Placement::grid : level.ground.placement,
        .kinds = enemy_kinds(level.rules),
    });
    game->layout = game->cells.layout;
    game->layout.origin = game->layout.origin / scale;
    game->layout.cell_px /= scale;
    for (const Vec2 pad : level.ground.pads) game->pads.push_back(pad / scale);
    for (const TowerType& tower : level.rules.towers) game->widest_tower = std::max(game->widest_tower, tower.radius);
    for (const EnemyType& enemy : level.rules.enemies) game->has_wary_enemies |= enemy.avoids_defences;
    game->walkable = walkable_cells(*game);
    game->sources = find_sources(*game);
    refuse_faulty_waves(*game);
    return game;
}

}  // namespace trackwright
