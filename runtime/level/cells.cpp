#include "runtime/level/cells.h"

#include "runtime/geometry/box_tree.h"
#include "runtime/geometry/polyline.h"

namespace trackwright {
namespace {

/// A straight stretch of a route or of a brush stroke.
struct Capsule {
    Vec2 start, end;
    double start_radius_px, end_radius_px;
    Footing footing;

    bool covers(Vec2 point, double margin_px, double least_radius_px) const {
        const double share = nearest_share(point, start, end);
        const double reach = std::max(mix(start_radius_px, end_radius_px, share) + margin_px, least_radius_px);
        return length_squared(point - mix(start, end, share)) <= reach * reach;
    }
};

std::vector<Capsule> road_capsules(const Level& level) {
    std::vector<Capsule> capsules;
    if (level.ground.maze || !level.ground.tiles.empty()) return capsules;
    for (const Route& route : level.routes) {
        const FlatCurve flat = flatten(route.nodes, 0.25);
        for (std::size_t i = 1; i < flat.points.size(); ++i) {
            capsules.push_back(
                {flat.points[i - 1], flat.points[i], flat.widths_px[i - 1] / 2, flat.widths_px[i] / 2, Footing::route});
        }
    }
    return capsules;
}

std::vector<Capsule> stroke_capsules(const Ground& ground) {
    std::vector<Capsule> capsules;
    for (const GroundStroke& stroke : ground.strokes) {
        for (std::size_t i = 0; i < stroke.points.size(); ++i) {
            capsules.push_back({stroke.points[i == 0 ? 0 : i - 1], stroke.points[i], stroke.radius_px, stroke.radius_px,
                                stroke.buildable ? Footing::buildable : Footing::blocked});
        }
    }
    return capsules;
}

BoxTree tree_of(const std::vector<Capsule>& capsules) {
    std::vector<Bounds> boxes(capsules.size());
    for (std::size_t i = 0; i < capsules.size(); ++i) {
        boxes[i].add(capsules[i].start, capsules[i].start_radius_px);
        boxes[i].add(capsules[i].end, capsules[i].end_radius_px);
    }
    return BoxTree(boxes);
}

BoxTree tree_of(const std::vector<BlockedArea>& areas) {
    std::vector<Bounds> boxes(areas.size());
    for (std::size_t i = 0; i < areas.size(); ++i) {
        for (const Vec2 corner : areas[i].outline) boxes[i].add(corner);
    }
    return BoxTree(boxes);
}

/// A polygon in level bands, each without the corners that cannot matter to a point in it.
class BandedOutline {
public:
    explicit BandedOutline(const BlockedArea& area) : bands_(1 + area.outline.size() / 64) {
        const std::vector<Vec2>& corners = area.outline;
        for (const Vec2 corner : corners) bounds_.add(corner);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 before = corners[(i + corners.size() - 1) % corners.size()];
            const Vec2 after = corners[(i + 1) % corners.size()];
            const auto [top, bottom] = std::minmax({band_at(before), band_at(corners[i]), band_at(after)});
            for (std::size_t band = top; band <= bottom; ++band) bands_[band].push_back(corners[i]);
        }
    }

    bool contains(Vec2 point) const { return polygon_contains(bands_[band_at(point)], point); }

private:
    std::size_t band_at(Vec2 point) const {
        const auto count = static_cast<double>(bands_.size());
        const double band = count * (point.y - bounds_.low.y) / (bounds_.high.y - bounds_.low.y + 1);
        return static_cast<std::size_t>(std::clamp(band, 0.0, count - 1));
    }

    Bounds bounds_;
    std::vector<std::vector<Vec2>> bands_;
};

/// The first cell's edge, and how many cells have their centre in the picture.
std::pair<double, int> lay_out_axis(int size_px, double cell_px, double offset_px) {
    const double edge = offset_px - std::floor(offset_px / cell_px + 0.5) * cell_px;
    return {edge, static_cast<int>(std::max(0.0, std::ceil((size_px - edge) / cell_px - 0.5)))};
}

}  // namespace

struct FootingMap::Index {
    CellLayout layout;
    double clearance_px;
    std::vector<std::string> tiles;
    std::vector<Capsule> roads, strokes;
    std::vector<BandedOutline> blocked;
    BoxTree blocked_tree;
    BoxTree road_tree = tree_of(roads);
    BoxTree stroke_tree = tree_of(strokes);

    char tile_at(Vec2 point) const {
        const std::optional<Cell> cell = layout.cell_at(point);
        if (!cell || static_cast<std::size_t>(cell->row) >= tiles.size()) return tile::ground;
        const std::string& row = tiles[static_cast<std::size_t>(cell->row)];
        const auto column = static_cast<std::size_t>(cell->column);
        return column < row.size() ? row[column] : tile::ground;
    }
};

std::optional<Cell> CellLayout::cell_at(Vec2 point) const {
    const Vec2 place = (point - origin) / cell_px;
    const bool inside = place.x >= 0 && place.y >= 0 && place.x < columns && place.y < rows;
    return inside ? std::optional(Cell{static_cast<int>(place.x), static_cast<int>(place.y)}) : std::nullopt;
}

CellLayout cell_layout(const Level& level) {
    const Grid& grid = level.ground.grid;
    const auto [left, columns] = lay_out_axis(level.art.width, grid.cell_px, grid.offset_px.x);
    const auto [top, rows] = lay_out_axis(level.art.height, grid.cell_px, grid.offset_px.y);
    return {{left, top}, grid.cell_px, columns, rows};
}

std::size_t Cells::buildable_count() const {
    return static_cast<std::size_t>(std::count(footing.begin(), footing.end(), Footing::buildable));
}

Cells derive_cells(const Level& level) {
    const FootingMap map(level);
    Cells cells{cell_layout(level)};
    cells.footing.resize(cells.layout.count());
    for (std::size_t i = 0; i < cells.footing.size(); ++i) {
        cells.footing[i] = map.at(cells.layout.centre(cells.layout.cell(i)), cells.layout.cell_px / 4);
    }
    return cells;
}

FootingMap::FootingMap(const Level& level)
    : index_(std::make_shared<Index>(
          Index{cell_layout(level), level.ground.clearance_px, level.ground.tiles, road_capsules(level),
                stroke_capsules(level.ground),
                std::vector<BandedOutline>(level.ground.blocked.begin(), level.ground.blocked.end()),
                tree_of(level.ground.blocked)})) {}

Footing FootingMap::at(Vec2 point, double radius_px) const {
    const Index& index = *index_;
    const auto under_stroke = [&](std::size_t i) { return index.strokes[i].covers(point, 0, 0); };
    if (const auto stroke = index.stroke_tree.find_last(point, 0, under_stroke)) return index.strokes[*stroke].footing;

    const char letter = index.tile_at(point);
    if (letter != tile::ground) return letter == tile::wall ? Footing::blocked : Footing::route;

    const auto by_road = [&](std::size_t i) { return index.roads[i].covers(point, radius_px, index.clearance_px); };
    if (index.road_tree.find_last(point, std::max(radius_px, index.clearance_px), by_road)) return Footing::route;

    const auto in_area = [&](std::size_t i) { return index.blocked[i].contains(point); };
    return index.blocked_tree.find_last(point, 0, in_area) ? Footing::blocked : Footing::buildable;
}

}  // namespace trackwright
