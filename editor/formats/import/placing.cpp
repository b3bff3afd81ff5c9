#include "editor/formats/import/placing.h"

#include "editor/formats/coordinates.h"
#include "editor/formats/export/game_map.h"
#include "editor/formats/plain_text.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/level_limits.h"
#include "runtime/level/new_level.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr double least_road_px = 3;  ///< A thinner stroke is a pen line, and says nothing of the road.

bool places_nothing(Coordinates coordinates) {
    coordinates.reversed = false;
    return coordinates == Coordinates{};
}

bool is_inside(Vec2 point, Vec2 size) {
    return point.x >= -1 && point.y >= -1 && point.x <= size.x + 1 && point.y <= size.y + 1;
}

bool mostly_inside(const std::vector<Route>& routes, const Affine& affine, Vec2 size) {
    int balance = 0;
    for (const Route& route : routes) {
        for (const Node& node : route.nodes) balance += is_inside(affine.of_point(node.at), size) ? 1 : -1;
    }
    return balance >= 0;
}

/// From the drawing onto `art`, when `art` stands where the backdrop, of `own_size`, does.
Affine onto(const Art& art, const Backdrop& backdrop, Vec2 own_size) {
    const Vec2 size = backdrop.size.value_or(own_size);
    return stretching(size, art.size()) * translation(backdrop.centred ? size / 2 : Vec2{}) * inverse(backdrop.placing);
}

bool same_shape(Vec2 a, Vec2 b) { return std::abs(cross(a, b)) <= 0.02 * a.x * b.y; }

/// The level's own picture if the drawing shows it, or else one of the same shape under the routes, or else the page.
Affine placing_shown(const Drawing& drawing, const Art& art) {
    for (const Backdrop& backdrop : drawing.backdrops) {
        const bool is_art = !art.path.empty() && fs::path(backdrop.path).filename() == fs::path(art.path).filename();
        if (is_art) return onto(art, backdrop, art.size());
    }
    for (const Backdrop& backdrop : drawing.backdrops) {
        const std::optional<Vec2> size = backdrop.size ? backdrop.size : backdrop.file_size_px;
        if (!size || !same_shape(*size, art.size())) continue;
        const Affine affine = onto(art, backdrop, *size);
        if (mostly_inside(drawing.routes, affine, art.size())) return affine;
    }
    if (!drawing.backdrops.empty() || !drawing.page || !same_shape(*drawing.page, art.size())) return drawing.to_page;
    return stretching(*drawing.page, art.size()) * drawing.to_page;
}

std::vector<Node> tidied(const std::vector<Node>& nodes, double usual_width_px) {
    std::vector<Node> kept;
    for (const Node& given : nodes) {
        const double width = given.width_px >= least_road_px ? given.width_px : usual_width_px;
        const Node node{tidy(given.at), tidy(given.in), tidy(given.out), tidy(width)};
        if (!kept.empty() && kept.back().at == node.at && is_straight(kept.back(), node)) {
            kept.back().out = node.out;
        } else {
            kept.push_back(node);
        }
    }
    kept.front().in = kept.back().out = {};
    for (Node& node : kept)
        node.kind = dot(unit(node.in), unit(node.out)) < -0.999 ? NodeKind::smooth : NodeKind::corner;
    return kept;
}

std::string free_name(const std::string& wanted, const std::vector<Route>& routes) {
    if (trimmed(wanted).empty()) return unused_route_name(routes);
    check_utf8(wanted);
    std::string name = wanted;
    for (int copy = 2; index_named(routes, name); ++copy) name = wanted + " " + std::to_string(copy);
    return name;
}

void check_route(Route route) {
    naming("route " + in_quotes(route.name), [&] {
        if (route.nodes.size() < 2) throw InputError("all its points are in one place");
        for (const Fault& fault : find_faults(&route)) throw InputError(fault.place, fault.cause);
    });
}

Vec2 far_corner(const std::vector<Route>& routes) {
    Vec2 corner;
    for (const Route& route : routes) {
        for (const Node& node : route.nodes) corner = {std::max(corner.x, node.at.x), std::max(corner.y, node.at.y)};
    }
    return corner;
}

std::vector<std::string> placing_notes(const std::vector<Route>& routes, const Art& art) {
    if (!mostly_inside(routes, {}, art.size())) {
        return {"Most points lie outside the picture. Does the game use another size, a centre origin or y up?"};
    }
    const Vec2 corner = far_corner(routes);
    if (corner.x > art.width / 8.0 || corner.y > art.height / 8.0) return {};
    return {"All points lie in the top left corner. Does the game count in cells or fractions?"};
}

}  // namespace

Art art_of(const Drawing& drawing, const Coordinates& coordinates) {
    const bool as_shown = places_nothing(coordinates);
    for (const Backdrop& backdrop : drawing.backdrops) {
        if (!as_shown || !backdrop.file_size_px) continue;
        const Art art{backdrop.path, static_cast<int>(backdrop.file_size_px->x),
                      static_cast<int>(backdrop.file_size_px->y)};
        if (mostly_inside(drawing.routes, onto(art, backdrop, art.size()), art.size())) return art;
    }
    Vec2 size = Art{}.size();
    if (coordinates.units == GameUnits::pixels) size = drawing.page.value_or(far_corner(drawing.routes) * 1.05);
    if (coordinates.width > 0 || coordinates.height > 0) {
        const Vec2 given = resized_size(coordinates, {});
        size = given * (coordinates.units == GameUnits::pixels && given.x >= least_game_px ? 1 : Art{}.width / given.x);
    }
    const auto side = [](double length) {
        return static_cast<int>(std::lround(std::fmin(std::fmax(length, 200), max_map_px)));
    };
    return {.width = side(size.x), .height = side(size.y)};
}

Imported import_routes(Level level, const Drawing& drawing, const ImportSettings& settings) {
    const Coordinates& coordinates = settings.coordinates;
    check_settings({.coordinates = coordinates});
    const std::vector<Route> chosen =
        settings.route.empty() ? drawing.routes : routes_named(drawing.routes, settings.route);
    if (settings.replace) level.routes.clear();
    const std::size_t first = level.routes.size();
    if (first + chosen.size() > max_routes) {
        throw InputError("its " + counted(std::ssize(chosen), "path") + " would pass a level's limit of " +
                         counted(max_routes, "route") + "; choose one by name");
    }
    const Affine affine =
        places_nothing(coordinates) ? placing_shown(drawing, level.art) : inverse(to_game(coordinates, level));
    for (const Route& route : chosen) {
        const std::vector<Node> nodes = transformed(coordinates.reversed ? reversed(route.nodes) : route.nodes, affine);
        level.routes.push_back({.name = free_name(route.name, level.routes),
                                .nodes = tidied(nodes, std::max(level.ground.clearance_px, least_road_px)),
                                .edited = true});
        check_route(level.routes.back());
    }
    for (const Fault& fault : limit_faults(level)) throw InputError(fault.place, fault.cause);
    std::vector<std::string> notes =
        placing_notes({level.routes.begin() + static_cast<std::ptrdiff_t>(first), level.routes.end()}, level.art);
    notes.insert(notes.end(), drawing.notes.begin(), drawing.notes.end());
    return {std::move(level), first, std::move(notes)};
}

}  // namespace trackwright
