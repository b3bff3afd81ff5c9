#include "runtime/level/level_check.h"

#include <set>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/walk.h"
#include "runtime/geometry/box_tree.h"
#include "runtime/geometry/polyline.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/level_limits.h"
#include "runtime/rules/rule_check.h"
#include "runtime/sim/game.h"

namespace trackwright {
namespace {

using Problems = std::vector<Problem>;

void add_faults(Problems& problems, Severity severity, const std::vector<Fault>& faults,
                const std::string& within = "") {
    for (const Fault& fault : faults) problems.push_back({severity, field_place(within, fault.place), fault.cause});
}

void check_fields(Problems& problems, Level level) {
    level.rules.waves.clear();  // Only new levels use them.
    level.proof.reset();        // A void proof must not stop play.
    add_faults(problems, Severity::error, limit_faults(level));
    add_faults(problems, Severity::error, find_faults(&level));
    add_faults(problems, Severity::error, rule_faults(level.rules), "rules");
    add_faults(problems, Severity::warning, find_misspelt_keys(&level));
}

bool on_map(const Level& level, Vec2 point) { return Bounds{{0, 0}, level.art.size()}.reaches(point); }

void check_routes(Problems& problems, const Level& level) {
    if (level.routes.empty() && level.ground.tiles.empty()) {
        problems.push_back({Severity::error, "routes", "there is no route for enemies to walk"});
    }
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const Route& route = level.routes[i];
        const std::vector<Vec2> line = flatten(route.nodes, 1).points;
        const double length_px = polyline_length(line);
        const std::optional<Vec2> start = line.empty() ? std::nullopt : std::optional(line.front());
        const auto refuse = [&](const char* cause) {
            problems.push_back({Severity::error, item_place("routes", i), in_quotes(route.name) + cause, start});
        };
        if (length_px < 1) {
            refuse(" needs at least two nodes, apart from each other");
            continue;
        }
        const std::vector<Vec2> samples = resampled(line, length_px / 500);
        if (std::none_of(samples.begin(), samples.end(), [&](Vec2 point) { return on_map(level, point); })) {
            refuse(" lies outside the map");
        }
    }
}

void check_tiles(Problems& problems, const Level& level) {
    const std::vector<std::string>& tiles = level.ground.tiles;
    const CellLayout layout = cell_layout(level);
    const std::string letters{tile::ground, tile::wall, tile::road, tile::source, tile::exit};
    for (std::size_t row = 0; row < tiles.size(); ++row) {
        const std::size_t column = tiles[row].find_first_not_of(letters);
        if (column == std::string::npos) continue;
        problems.push_back({Severity::error, item_place("ground.tiles", row),
                            "column " + std::to_string(column + 1) + " is none of the letters " + letters,
                            layout.centre({static_cast<int>(column), static_cast<int>(row)})});
    }
}

void check_building(Problems& problems, const Level& level) {
    const Ground& ground = level.ground;
    if (level.rules.towers.empty()) problems.push_back({Severity::error, "rules.towers", "there is no tower to build"});
    if (ground.placement != Placement::pads || ground.maze) {
        if (derive_cells(level).buildable_count() > 0) return;
        problems.push_back({Severity::error, "ground", "no ground is left to build on"});
        return;
    }
    if (ground.pads.empty())
        problems.push_back({Severity::error, "ground.pads", "towers go on pads, but there are none"});
    for (std::size_t i = 0; i < ground.pads.size(); ++i) {
        if (on_map(level, ground.pads[i])) continue;
        problems.push_back(
            {Severity::warning, item_place("ground.pads", i), "this pad is off the map", ground.pads[i]});
    }
}

void check_waves(Problems& problems, const Level& level) {
    std::set<std::string> left_out;
    for (std::size_t i = 0; i < level.waves.size(); ++i) {
        const std::string place = item_place("waves", i);
        if (level.waves[i].groups.empty()) {
            problems.push_back({Severity::warning, place, "wave " + std::to_string(i + 1) + " is empty"});
        }
        for (const SpawnGroup& group : level.waves[i].groups) {
            if (allows(level.rules.allowed.enemies, group.enemy) || !left_out.insert(group.enemy).second) continue;
            problems.push_back({Severity::warning, place,
                                in_quotes(group.enemy) + " is not allowed in this level, so it will not spawn"});
        }
    }
}

/// Whatever else stops play, such as a tile map with no way through.
void check_playing(Problems& problems, const Level& level) {
    try {
        (void)compile_game(level);
    } catch (const InputError& error) {
        const std::string message = error.what();
        const std::size_t colon = message.find(": ");
        const bool placed = colon < message.find(' ');
        problems.push_back(
            {Severity::error, placed ? message.substr(0, colon) : "", message.substr(placed ? colon + 2 : 0)});
    }
}

}  // namespace

std::vector<Problem> level_problems(const Level& level) {
    Problems problems;
    check_fields(problems, level);
    if (!limit_faults(level).empty()) return problems;
    check_routes(problems, level);
    check_tiles(problems, level);
    check_building(problems, level);
    check_waves(problems, level);
    if (!has_error(problems)) check_playing(problems, level);
    return problems;
}

bool has_error(const std::vector<Problem>& problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity == Severity::error; });
}

}  // namespace trackwright
