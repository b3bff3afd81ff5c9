// A level in a game's coordinates: what every writer starts from.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "editor/formats/affine.h"
#include "runtime/level/level.h"

namespace trackwright {

inline constexpr std::size_t max_export_points = 200'000;

struct GameRoute {
    std::string name;
    std::vector<Node> curve;   ///< With a spacing set, the same as `points`.
    std::vector<Node> points;  ///< Without handles.
};

struct GameMap {
    Affine from_picture;
    Vec2 corner;  ///< Of the picture, where x and y are least.
    Vec2 size;
    bool in_pixels = true;  ///< Not in cells, fractions, or world units such as Unity's.
    int decimals = 2;
    std::vector<GameRoute> routes;
    std::vector<Vec2> pads;

    [[nodiscard]] double rounded(double number) const;
    [[nodiscard]] std::string text(double number) const;
    [[nodiscard]] std::string text(Vec2 point, const char* between) const;
};

/// Throws InputError when there is no route, or the settings ask for too many points.
[[nodiscard]] GameMap game_map(const Level& level, const ExportSettings& settings);

/// Those with this name. Throws InputError, with the likely name, when there is none.
[[nodiscard]] std::vector<Route> routes_named(std::vector<Route> routes, const std::string& name);

[[nodiscard]] double mean_width(const GameRoute& route);
[[nodiscard]] bool is_straight(const Node& from, const Node& to);

}  // namespace trackwright
