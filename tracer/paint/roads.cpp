#include "tracer/paint/roads.h"

#include "runtime/level/cells.h"

namespace trackwright::raster {
namespace {

FlatCurve straight(Vec2 from, Vec2 to, double width_px) { return {{from, to}, {width_px, width_px}, {0, 1}}; }

/// An end near the frame runs on out of the picture. Any other is noted, for a landmark.
void finish_end(Roads& roads, const Canvas& canvas, const RoadEnd& end) {
    const Vec2 beyond = end.at + end.outward * (0.75 * end.width_px);
    if (Bounds{{}, canvas.size_px()}.reaches(beyond)) {
        roads.ends.push_back(end);
    } else {
        roads.lines.push_back(straight(end.at, end.at + end.outward * (2 * end.width_px), end.width_px));
    }
}

/// Towards the nearest side of the picture.
Vec2 way_out(Vec2 point, Vec2 size_px) {
    const Vec2 gap{std::min(point.x, size_px.x - point.x), std::min(point.y, size_px.y - point.y)};
    if (gap.x < gap.y) return {point.x < size_px.x / 2 ? -1.0 : 1.0, 0};
    return {0, point.y < size_px.y / 2 ? -1.0 : 1.0};
}

void add_route(Roads& roads, const Canvas& canvas, const Route& route, bool ends_only) {
    FlatCurve line = flatten(route.nodes, 0.1);
    const std::size_t count = line.points.size();
    if (count < 2) return;
    for (double& width_px : line.widths_px) width_px = width_px > 0 ? width_px : 1.2 * canvas.unit_px;
    if (!ends_only) roads.lines.push_back(line);
    if (line.points.front() == line.points.back()) return;
    for (const auto& [end, inner] : {std::pair<std::size_t, std::size_t>{0, 1}, {count - 1, count - 2}}) {
        const Vec2 at = line.points[end];
        if (ends_only) roads.lines.push_back(straight(at, at, line.widths_px[end]));
        const Vec2 outward = ends_only ? way_out(at, canvas.size_px()) : unit(at - line.points[inner]);
        finish_end(roads, canvas, {at, outward, line.widths_px[end], end == 0});
    }
}

void add_tiles(Roads& roads, const Canvas& canvas, const Level& level) {
    const CellLayout layout = cell_layout(level);
    const std::vector<std::string>& tiles = level.ground.tiles;
    const auto is_road = [&](std::size_t column, std::size_t row) {
        if (row >= tiles.size() || column >= tiles[row].size()) return false;
        return tiles[row][column] != tile::ground && tiles[row][column] != tile::wall;
    };
    const double width_px = 0.94 * layout.cell_px;
    for (std::size_t i = 0; i < layout.count(); ++i) {
        const auto [column, row] = layout.cell(i);
        if (!is_road(column, row)) continue;
        const Vec2 at = layout.centre({column, row});
        const auto join = [&](Cell other) { roads.lines.push_back(straight(at, layout.centre(other), width_px)); };
        const bool right = is_road(column + 1, row);
        const bool below = is_road(column, row + 1);
        join({right ? column + 1 : column, row});
        if (below) join({column, row + 1});
        if (right && below && is_road(column + 1, row + 1)) join({column + 1, row + 1});
        if (const char letter = tiles[row][column]; letter != tile::road) {
            const Vec2 away(is_road(column - 1, row) - right, is_road(column, row - 1) - below);
            const bool inland = layout.holds({column - 1, row - 1}) && layout.holds({column + 1, row + 1});
            const Vec2 outward = inland && away != Vec2{} ? unit(away) : way_out(at, canvas.size_px());
            finish_end(roads, canvas, {at, outward, width_px, letter == tile::source});
        }
    }
}

}  // namespace

void add_line(DistanceField& field, const FlatCurve& line) {
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        field.add(line.points[i - 1], line.points[i], line.widths_px[i - 1] / 2, line.widths_px[i] / 2);
    }
}

Roads lay_roads(const Canvas& canvas, const Level& level) {
    Roads roads{.field = DistanceField(canvas.image, 0.5 * canvas.unit_px)};
    if (level.ground.tiles.empty()) {
        for (const Route& route : level.routes) add_route(roads, canvas, route, level.ground.maze);
    } else {
        add_tiles(roads, canvas, level);
    }
    for (const FlatCurve& line : roads.lines) add_line(roads.field, line);
    return roads;
}

}  // namespace trackwright::raster
