#include "editor/overlay/level_overlay.h"

#include "editor/tracing/trace_session.h"
#include "runtime/base/input_error.h"
#include "runtime/sim/game.h"

namespace trackwright {
namespace {

using colour::with_opacity;

/// Smaller cells are shown as areas: one by one they would be noise, and too many.
constexpr double least_cell_size = 14;
constexpr double free_ground_samples = 12'000;

std::vector<std::vector<Vec2>> found_ways(const Level& level) {
    std::vector<std::vector<Vec2>> ways;
    try {
        const std::shared_ptr<const Game> game = compile_game(level);
        for (const Source& source : game->sources) {
            for (Vec2& point : ways.emplace_back(source.walk.points)) point = point * level.pixels_per_unit;
        }
    } catch (const InputError&) {
        ways.clear();  // The problems panel says why.
    }
    return ways;
}

Cells sampled_ground(const Level& level) {
    const double step_px = std::sqrt(level.art.size().x * level.art.size().y / free_ground_samples);
    Cells cells{cell_layout({.art = level.art, .ground = {.grid = {.cell_px = step_px}}})};
    const FootingMap map(level);
    for (std::size_t i = 0; i < cells.layout.count(); ++i) {
        cells.footing.push_back(map.at(cells.layout.centre(cells.layout.cell(i)), level.ground.grid.cell_px / 4));
    }
    return cells;
}

/// On whole pixels, so that neighbours meet without a seam.
Box cells_box(const View& view, const CellLayout& layout, Cell first, int columns) {
    const auto corner = [&](int column, int row) {
        const Vec2 at = view.to_screen(layout.origin + Vec2{column + 0.0, row + 0.0} * layout.cell_px);
        return Vec2{std::round(at.x), std::round(at.y)};
    };
    const Vec2 low = corner(first.column, first.row);
    return {low, corner(first.column + columns, first.row + 1) - low};
}

template <class Visit>
void for_cells_in_view(const View& view, const CellLayout& layout, const Visit& visit) {
    const Vec2 low = (view.to_map(view.corner) - layout.origin) / layout.cell_px;
    const Vec2 high = (view.to_map(view.corner + view.size) - layout.origin) / layout.cell_px;
    const auto within = [](double place, int count) { return static_cast<int>(std::clamp<double>(place, 0, count)); };
    for (int row = within(low.y, layout.rows); row < within(high.y + 1, layout.rows); ++row) {
        for (int column = within(low.x, layout.columns); column < within(high.x + 1, layout.columns); ++column) {
            visit(Cell{column, row});
        }
    }
}

void draw_cell(const Marks& marks, Box box, Footing footing, bool strong) {
    const double density = marks.view.density;
    if (footing == Footing::buildable) {
        const Box inner = box.grown(-std::round(2 * density));
        marks.list.rectangle(inner, 0, with_opacity(colour::white, strong ? 0.16 : 0.07));
        marks.list.frame(inner.grown(density), 0, density, with_opacity(colour::backdrop, strong ? 0.4 : 0.25));
        marks.list.frame(inner, 0, density, with_opacity(colour::white, strong ? 0.75 : 0.45));
    } else if (footing == Footing::blocked && strong) {
        marks.list.rectangle(box, 0, with_opacity(colour::backdrop, 0.45));
        for (const Vec2 arm : {Vec2{0.12, 0.12}, Vec2{0.12, -0.12}}) {
            marks.list.line(box.centre() - arm * box.size.x, box.centre() + arm * box.size.x, 1.5 * density,
                            with_opacity(colour::white, 0.75));
        }
    }
}

/// Shades all that cannot be built on, a run of cells at a time.
void draw_areas(const Marks& marks, const Cells& cells, bool strong) {
    Cell covered{-1, -1};
    for_cells_in_view(marks.view, cells.layout, [&](Cell cell) {
        if (cells.at(cell) == Footing::buildable || (cell.row == covered.row && cell.column < covered.column)) return;
        covered = cell;
        while (cells.layout.holds(covered) && cells.at(covered) != Footing::buildable) ++covered.column;
        marks.list.rectangle(cells_box(marks.view, cells.layout, cell, covered.column - cell.column), 0,
                             with_opacity(colour::backdrop, strong ? 0.45 : 0.15));
    });
}

void draw_tiles(const Marks& marks, const Level& level, bool strong) {
    const std::vector<std::string>& rows = level.ground.tiles;
    if (rows.empty()) return;
    const CellLayout layout = cell_layout(level);
    const double opacity = level.art.path.empty() ? 1 : strong ? 0.6 : 0.2;
    std::vector<std::pair<char, Vec2>> ends;
    for_cells_in_view(marks.view, layout, [&](Cell cell) {
        if (cell.row >= std::ssize(rows) || cell.column >= std::ssize(rows[cell.row])) return;
        const char letter = rows[cell.row][cell.column];
        if (letter == tile::ground) return;
        const Colour ink = colour::from_hex(letter == tile::wall ? 0x151a1f : 0xa8966f);
        marks.list.rectangle(cells_box(marks.view, layout, cell, 1), 0, with_opacity(ink, opacity));
        if (letter == tile::source || letter == tile::exit) ends.emplace_back(letter, layout.centre(cell));
    });
    for (const auto& [letter, at] : ends) letter == tile::source ? marks.spawn(at) : marks.exit(at);
}

}  // namespace

LevelShapes level_shapes(const Level& level) {
    LevelShapes shapes;
    const Ground& ground = level.ground;
    const double tolerance_px = std::max(0.1, length(level.art.size()) / 20'000);
    for (const Route& route : level.routes) shapes.routes.push_back(flatten(route.nodes, tolerance_px));
    if (cell_layout(level).count() > max_cells) return shapes;
    shapes.on_cells = ground.maze || ground.placement == Placement::grid;
    if (shapes.on_cells) shapes.cells = derive_cells(level);
    if (!shapes.on_cells && ground.placement == Placement::free) shapes.cells = sampled_ground(level);
    if (ground.maze || !ground.tiles.empty()) shapes.ways = found_ways(level);
    return shapes;
}

void draw_plain_map(const Marks& marks, const Level& level, const LevelShapes& shapes) {
    const View& view = marks.view;
    marks.list.rectangle({view.origin, level.art.size() * view.zoom}, 0, colour::from_hex(0x31463d));
    if (level.ground.maze || !level.ground.tiles.empty()) return;
    for (const FlatCurve& route : shapes.routes) {
        if (route.points.empty()) continue;
        const double width_px = route.widths_px[route.widths_px.size() / 2];
        marks.line(route.points, width_px * view.zoom / view.density, colour::from_hex(0x857659));
    }
}

void draw_ground(const Marks& marks, const Level& level, const LevelShapes& shapes, bool strong) {
    const View& view = marks.view;
    const Cells& cells = shapes.cells;
    if (shapes.on_cells && cells.layout.cell_px * view.zoom >= least_cell_size * view.density) {
        for_cells_in_view(view, cells.layout, [&](Cell cell) {
            draw_cell(marks, cells_box(view, cells.layout, cell, 1), cells.at(cell), strong);
        });
    } else {
        draw_areas(marks, cells, strong);
    }
    draw_tiles(marks, level, strong);
    if (level.ground.placement != Placement::pads) return;
    for (const Vec2 pad : level.ground.pads) {
        marks.list.disc(view.to_screen(pad), pad_radius_px(level) * view.zoom, with_opacity(colour::white, 0.3));
        marks.cased_ring(pad, pad_radius_px(level), colour::white);
    }
}

void draw_routes(const Marks& marks, const LevelShapes& shapes, std::size_t selected, bool with_ends) {
    const auto draw = [&](const std::vector<Vec2>& points, Colour ink, double thickness) {
        marks.cased_line(points, ink, thickness);
        marks.arrows(points, ink);
    };
    for (const std::vector<Vec2>& way : shapes.ways) draw(way, colour::white, 2);
    for (std::size_t i = 0; i < shapes.routes.size(); ++i) {
        if (i != selected) draw(shapes.routes[i].points, route_colour(i), 2.2);
    }
    if (selected < shapes.routes.size()) draw(shapes.routes[selected].points, route_colour(selected), 4);
    for (const FlatCurve& route : shapes.routes) {
        if (!with_ends || route.points.empty()) continue;
        marks.spawn(route.points.front());
        marks.exit(route.points.back());
    }
}

void draw_findings(const Marks& marks, const TraceSession& tracing) {
    for (const OffRoadStretch& stretch : tracing.off_road()) {
        marks.hatching(stretch.points, colour::error);
        marks.line(stretch.points, 4, colour::error);
    }
    for (const TraceWarning& doubt : tracing.findings().warnings) {
        const double radius_px = std::max(doubt.radius_px, 22 * marks.view.density / marks.view.zoom);
        marks.cased_ring(doubt.at, radius_px, colour::warning);
        // On the side towards the middle, as many doubts are at the picture's edge.
        const Vec2 middle = marks.view.to_map(marks.view.corner + marks.view.size / 2);
        const Vec2 side{doubt.at.x < middle.x ? 1.0 : -1.0, doubt.at.y < middle.y ? 1.0 : -1.0};
        marks.pin(doubt.at + unit(side) * radius_px, colour::warning, "?");
    }
}

void draw_road_strokes(const Marks& marks, const Level& level) {
    const View& view = marks.view;
    for (const RoadStroke& stroke : level.tracing.strokes) {
        if (stroke.points.empty()) continue;
        const Colour ink = with_opacity(stroke.road ? colour::accent : colour::error, 0.45);
        marks.line(stroke.points, 2 * stroke.radius_px * view.zoom / view.density, ink);
        for (const Vec2 end : {stroke.points.front(), stroke.points.back()}) {
            marks.list.disc(view.to_screen(end), stroke.radius_px * view.zoom, ink);
        }
        marks.pin(stroke.points.front(), with_opacity(ink, 1), stroke.road ? "+" : "−");
    }
}

}  // namespace trackwright
