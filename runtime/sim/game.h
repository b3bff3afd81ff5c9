// A level made ready to play: names resolved and geometry in world units. It never changes, so any number of worlds,
// on any threads, share one. A world unit is `level.pixels_per_unit` picture pixels, from the same origin.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "runtime/level/cells.h"
#include "runtime/level/level.h"
#include "runtime/rules/contents.h"
#include "runtime/sim/track.h"

namespace trackwright {

/// A bit for each item of one of the rules' lists: damage types, modifiers or effects.
using Flags = std::uint32_t;

/// What play needs to know of an EnemyType beyond its own fields.
struct EnemyKind {
    std::vector<std::uint16_t> children;
    Flags immunities = 0;
    std::vector<double> resistances;        ///< By effect.
    std::vector<std::uint16_t> regrows_to;  ///< When this type was spawned: the layer above each type inside it.
    Contents contents;
};

/// Where enemies enter: a route's start, or a source tile.
struct Source {
    std::string route;  ///< Empty for a tile.
    Track walk;         ///< On a map without towers.
    Track flight;
    std::uint32_t cell = 0;  ///< With `exit_cells`, only where enemies find their own way.
    std::vector<std::uint32_t> exit_cells;
};

struct Game {
    Level level;
    Vec2 size;
    Cells cells;        ///< In picture pixels.
    CellLayout layout;  ///< The same cells in world units.
    FootingMap footing;
    Placement placement = Placement::grid;  ///< A maze is always built on the grid.
    std::vector<Vec2> pads;
    std::vector<std::uint8_t> walkable;  ///< By cell. Empty when enemies follow drawn routes.
    std::vector<Source> sources;
    std::vector<EnemyKind> kinds;  ///< In step with `rules().enemies`.

    double widest_tower = 0;  ///< The largest radius.
    bool has_wary_enemies = false;

    const Rules& rules() const { return level.rules; }
    bool finds_ways() const { return !walkable.empty(); }
    bool on_map(Vec2 point) const { return point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y; }
};

/// Throws InputError, with the place and the cause, for a level that cannot be played.
[[nodiscard]] std::shared_ptr<const Game> compile_game(const Level& level);

/// The bits of those items of `list` that are in `names`.
template <class Named>
[[nodiscard]] Flags flags_named(const std::vector<Named>& list, const std::vector<std::string>& names) {
    Flags flags = 0;
    for (const std::string& name : names) {
        if (const auto index = index_named(list, name)) flags |= Flags{1} << *index;
    }
    return flags;
}

}  // namespace trackwright
