// Statistics drawn over the map.
#pragma once

#include <vector>

#include "runtime/bots/run_log.h"
#include "runtime/view/stage.h"

namespace trackwright {

/// From violet through orange to yellow. Lightness rises with `share`, so it reads without colour too.
[[nodiscard]] Colour heat_colour(double share);

/// Where enemies died, and the lives lost at each exit, as a mean over `games`.
void draw_heat(DrawList& list, const Game& game, const Heat& heat, const Stage& stage, int games = 1);

struct SpotCover {
    Vec2 spot;
    double share = 0;  ///< Of the ways that enemies walk just now.
};
/// For every spot where a tower of that type could stand.
[[nodiscard]] std::vector<SpotCover> route_cover(const World& world, std::size_t type);
void draw_cover(DrawList& list, const Game& game, const std::vector<SpotCover>& cover, const Stage& stage);

/// By each tower, its damage per coin. Where there is room, and under the pointer, also its damage and hit rate.
void draw_tower_figures(DrawList& list, const World& world, const Stage& stage, std::optional<Vec2> pointer);

}  // namespace trackwright
