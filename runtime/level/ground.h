#pragma once

#include <string>
#include <vector>

#include "runtime/level/route.h"

namespace trackwright {

enum class Placement {
    grid,  ///< On buildable cells.
    free,  ///< Anywhere clear of the edge, the routes, blocked ground and other towers.
    pads,  ///< Only on the level's pads.
};

struct Grid {
    double cell_px = 40;
    Vec2 offset_px;  ///< Of a cell's corner from the picture's.
    UnknownKeys unknown;
    bool operator==(const Grid&) const = default;
};

/// The designer's say on a stretch of ground. It outranks all that is derived, and later strokes win.
struct GroundStroke {
    std::vector<Vec2> points;  ///< One point makes a disc, which is how a single cell is overridden.
    double radius_px = 10;
    bool buildable = false;
    UnknownKeys unknown;
    bool operator==(const GroundStroke&) const = default;
};

/// The letters of `Ground::tiles`.
namespace tile {
inline constexpr char ground = '.';  ///< Can be built on. In a maze, enemies cross it too.
inline constexpr char wall = '#';    ///< Neither walked nor built on.
inline constexpr char road = '=';
inline constexpr char source = 'S';
inline constexpr char exit = 'E';
}  // namespace tile

/// Where towers may stand, in picture pixels.
struct Ground {
    Placement placement = Placement::grid;
    Grid grid;
    double clearance_px = 20;  ///< Kept free each side of a route's centre line.
    bool maze = false;         ///< Enemies cross any open cell, and towers block them.
    std::vector<BlockedArea> blocked;
    std::vector<GroundStroke> strokes;
    std::vector<Vec2> pads;
    std::vector<std::string> tiles;  ///< A letter for each cell, by rows. When present, enemies find their own way.
    UnknownKeys unknown;
    bool operator==(const Ground&) const = default;
};

}  // namespace trackwright
