#include <numeric>

#include "runtime/view/map/scene.h"

namespace trackwright {
namespace {

constexpr Colour verge = rgb(0xa88f5c);
constexpr Colour bush = rgb(0x3f7a48);
constexpr std::size_t max_decorated_cells = 3'000;

/// The same for a cell on every frame, from 0 to 1.
double scatter(std::size_t index, std::uint32_t salt) {
    std::uint32_t bits = (static_cast<std::uint32_t>(index) + salt * 7919) * 2654435761U;
    bits = (bits ^ bits >> 15) * 2246822519U;
    return (bits >> 16) / 65536.0;
}

void draw_lawn(const MapScene& scene) {
    scene.list.rectangle(scene.map_box(), 0, ink::grass);
    const CellLayout& layout = scene.world.game->layout;
    if (layout.count() > max_decorated_cells) return;
    for (std::size_t i = 0; i < layout.count(); ++i) {
        const Cell cell = layout.cell(i);
        const Pen pen = scene.pen(layout.centre(cell), layout.cell_px / 2);
        if ((cell.row + cell.column) % 2 == 0) {
            scene.list.rectangle(Box{pen.at, {}}.grown(pen.scale), 0, lighter(ink::grass, 0.04));
        }
        if (scatter(i, 0) > 0.3) continue;
        const Pen tuft = pen.moved({scatter(i, 1) - 0.5, scatter(i, 2) - 0.5});
        tuft.line({{-0.14, -0.18}, {0, 0.05}, {0.12, -0.24}}, 0.06, darker(ink::grass, 0.18));
        if (scatter(i, 3) < 0.25) tuft.disc({0.12, -0.26}, 0.08, rgb(0xfff3c4));
    }
}

void draw_roads(const MapScene& scene) {
    const Level& level = scene.world.game->level;
    const Camera& camera = scene.stage.camera;
    for (const Colour colour : {verge, ink::sand}) {
        for (const Route& route : level.routes) {
            const FlatCurve curve = flatten(route.nodes, 0.4 * level.pixels_per_unit);
            const double total_px = std::accumulate(curve.widths_px.begin(), curve.widths_px.end(), 0.0);
            const double mean_px = total_px > 0 ? total_px / curve.points.size() : 30 * level.pixels_per_unit;
            const double width = mean_px * camera.zoom + (colour == verge ? 4 * scene.zoom : 0);
            // Piece by piece, as hosts differ in how they join a wide line.
            for (std::size_t i = 0; i < curve.points.size(); ++i) {
                const Vec2 at = camera.origin + curve.points[i] * camera.zoom;
                scene.list.disc(at, width / 2, colour);
                if (i > 0) scene.list.line(camera.origin + curve.points[i - 1] * camera.zoom, at, width, colour);
            }
        }
    }
}

/// One rectangle for each run of cells in a row, so that a huge grid stays cheap.
void fill_cells(const MapScene& scene, Footing footing, double margin, Colour colour) {
    const Game& game = *scene.world.game;
    const CellLayout& layout = game.layout;
    for (int row = 0; row < layout.rows; ++row) {
        for (int column = 0; column < layout.columns; ++column) {
            const int first = column;
            while (column < layout.columns && game.cells.at({column, row}) == footing) ++column;
            if (column == first) continue;
            const Box run{scene.on_screen(layout.origin + Vec2{first + 0.0, row + 0.0} * layout.cell_px),
                          Vec2{column - first + 0.0, 1} * (layout.cell_px * scene.zoom)};
            scene.list.rectangle(run.grown(margin), 0, colour);
        }
    }
}

void draw_thickets(const MapScene& scene) {
    const Game& game = *scene.world.game;
    if (game.layout.count() > max_decorated_cells) return fill_cells(scene, Footing::blocked, 0.5, bush);
    for (std::size_t i = 0; i < game.layout.count(); ++i) {
        if (game.cells.footing[i] != Footing::blocked) continue;
        const Pen pen = scene.pen(game.layout.centre(game.layout.cell(i)), game.layout.cell_px / 2);
        const Pen crown = pen.turned(scatter(i, 4) * full_turn);
        pen.disc({0.1, 0.16}, 0.95, ink::shadow);
        for (const Vec2 lobe : {Vec2{0.4, 0}, Vec2{-0.25, 0.36}, Vec2{-0.25, -0.36}}) {
            crown.disc(lobe, 0.6, darker(bush, 0.2));
        }
        pen.disc({-0.08, -0.1}, 0.62, lighter(bush, 0.08 * scatter(i, 5)));
        pen.disc({-0.22, -0.26}, 0.3, lighter(bush, 0.18));
    }
}

}  // namespace

void draw_backdrop(const MapScene& scene) {
    if (scene.stage.pictures.art != no_picture) {
        const Box map = scene.map_box();
        scene.list.rectangle(map, 0, ink::surround);  // Art may have holes.
        scene.list.picture(scene.stage.pictures.art, map.at, {map.size.x, 0}, {0, map.size.y});
        return;
    }
    draw_lawn(scene);
    if (scene.world.game->finds_ways()) {
        fill_cells(scene, Footing::route, 2 * scene.zoom, verge);
        fill_cells(scene, Footing::route, 0.5, ink::sand);
    } else {
        draw_roads(scene);
    }
    draw_thickets(scene);
}

}  // namespace trackwright
