#include "editor/routes/route_edits.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>
#include <utility>

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/walk.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_fields.h"
#include "runtime/level/new_level.h"

namespace trackwright {
namespace {

Node& node_in(Level& level, NodeRef ref) { return level.routes[ref.route].nodes[ref.node]; }

void finish_edit(Route& route) {
    route.edited = true;
    update_automatic_handles(route.nodes);
    for (Node& node : route.nodes) {
        node.at = storable(node.at);
        node.in = storable(node.in);
        node.out = storable(node.out);
    }
}

/// Keeps the handles that it has now, whatever becomes of its neighbours.
void freeze(Node& node) {
    if (node.kind == NodeKind::automatic) node.kind = NodeKind::smooth;
}

void insert_after(Route& route, std::size_t index, double t) {
    Node& from = route.nodes[index];
    Node& to = route.nodes[index + 1];
    Node added{.width_px = tidy(mix(from.width_px, to.width_px, t))};
    const auto [first, second] = split(cubic_between(from, to), t);
    added.at = first.end;
    if (from.out == Vec2{} && to.in == Vec2{}) {
        added.kind = NodeKind::corner;
    } else {
        from.out = first.leaving - from.at;
        added.in = first.arriving - added.at;
        added.out = second.leaving - added.at;
        to.in = second.arriving - to.at;
    }
    freeze(from);
    freeze(to);
    route.nodes.insert(route.nodes.begin() + static_cast<std::ptrdiff_t>(index) + 1, added);
    finish_edit(route);
}

/// Adds a node past the last, when that is near an edge.
bool lead_out(std::vector<Node>& nodes, Vec2 size, double cell_px) {
    const Node end = nodes.back();
    const double margin = std::max(end.width_px, cell_px);
    const std::array<std::pair<double, Vec2>, 4> edges{
        {{end.at.x, {-1, 0}}, {end.at.y, {0, -1}}, {size.x - end.at.x, {1, 0}}, {size.y - end.at.y, {0, 1}}}};
    const auto [inside_px, outwards] = std::ranges::min(edges, {}, [](const auto& edge) { return edge.first; });
    if (inside_px > 2 * margin || inside_px < 1 - margin) return false;
    Vec2 heading = unit(end.in != Vec2{} ? -end.in : end.at - nodes[nodes.size() - 2].at);
    if (dot(heading, outwards) < 0.5) heading = outwards;
    freeze(nodes.back());
    nodes.back().out = {};
    const Vec2 beyond = end.at + heading * ((inside_px + margin) / dot(heading, outwards));
    nodes.push_back({.at = beyond, .width_px = end.width_px, .kind = NodeKind::corner});
    return true;
}

void rename_references(Level& level, const std::string& from, const std::string& to) {
    rename_in(&level, "route", from, to);
}

}  // namespace

const Node& node_at(const Level& level, NodeRef ref) { return level.routes[ref.route].nodes[ref.node]; }

NodeSet with_shared(const Level& level, NodeSet nodes) {
    std::set<std::tuple<double, double, std::size_t>> places;
    for (const NodeRef ref : nodes) places.emplace(node_at(level, ref).at.x, node_at(level, ref).at.y, ref.route);
    for (std::size_t route = 0; route < level.routes.size(); ++route) {
        for (std::size_t node = 0; node < level.routes[route].nodes.size(); ++node) {
            const Vec2 at = node_at(level, {route, node}).at;
            const auto first = places.lower_bound({at.x, at.y, 0});
            const bool shared = first != places.end() && Vec2{std::get<0>(*first), std::get<1>(*first)} == at;
            if (shared && !places.contains({at.x, at.y, route})) nodes.insert({route, node});
        }
    }
    return nodes;
}

void change_nodes(Level& level, const NodeSet& nodes, const std::function<void(Node&)>& change) {
    std::set<std::size_t> changed;
    for (const NodeRef ref : nodes) {
        change(node_in(level, ref));
        changed.insert(ref.route);
    }
    for (const std::size_t route : changed) finish_edit(level.routes[route]);
}

void move_nodes(Level& level, const NodeSet& nodes, Vec2 offset) {
    if (offset != Vec2{}) change_nodes(level, nodes, [&](Node& node) { node.at += offset; });
}

void move_handle(Level& level, NodeRef ref, HandleSide side, Vec2 to, bool broken) {
    const Node before = node_at(level, ref);
    Node after = before;
    Vec2& moved = side == HandleSide::in ? after.in : after.out;
    Vec2& opposite = side == HandleSide::in ? after.out : after.in;
    moved = to - after.at;
    after.kind = broken || before.kind == NodeKind::corner ? NodeKind::corner : NodeKind::smooth;
    if (after.kind == NodeKind::smooth && moved != Vec2{}) opposite = -unit(moved) * length(opposite);
    change_nodes(level, with_shared(level, {ref}), [&](Node& node) {
        if (node.in == before.in) node.in = after.in;
        if (node.out == before.out) node.out = after.out;
        node.kind = after.kind;
    });
}

void set_node_kind(Level& level, const NodeSet& nodes, NodeKind kind) {
    change_nodes(level, nodes, [&](Node& node) {
        if (node.kind == kind) return;
        if (kind == NodeKind::corner) node.in = node.out = {};
        node.kind = kind == NodeKind::corner ? kind : NodeKind::automatic;
    });
    if (kind == NodeKind::smooth) change_nodes(level, nodes, freeze);
}

NodeSet insert_node(Level& level, std::size_t route, double parameter) {
    const std::size_t index = std::min(static_cast<std::size_t>(parameter), level.routes[route].nodes.size() - 2);
    const Vec2 next = node_at(level, {route, index + 1}).at;
    NodeSet added;
    for (const NodeRef ref : with_shared(level, {{route, index}})) {
        Route& owner = level.routes[ref.route];
        if (ref.node + 1 >= owner.nodes.size() || owner.nodes[ref.node + 1].at != next) continue;
        insert_after(owner, ref.node, parameter - static_cast<double>(index));
        added.insert({ref.route, ref.node + 1});
    }
    return added;
}

void delete_nodes(Level& level, const NodeSet& nodes) {
    std::set<std::size_t, std::greater<>> changed;
    for (const NodeRef ref : std::views::reverse(nodes)) {
        std::vector<Node>& list = level.routes[ref.route].nodes;
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(ref.node));
        changed.insert(ref.route);
    }
    for (const std::size_t route : changed) {
        level.routes[route].nodes.size() < 2 ? delete_route(level, route) : finish_edit(level.routes[route]);
    }
}

void delete_route(Level& level, std::size_t route) {
    const std::string name = level.routes[route].name;
    level.routes.erase(level.routes.begin() + static_cast<std::ptrdiff_t>(route));
    if (std::ranges::find(level.routes, name, &Route::name) == level.routes.end()) rename_references(level, name, "");
}

void add_route(Level& level, Route route) {
    if (level.routes.size() >= max_routes)
        throw InputError("A level can have " + counted(max_routes, "route") + " at most.");
    route.name = unused_route_name(level.routes);
    if (route.edited) finish_edit(route);
    level.routes.push_back(std::move(route));
}

void rename_route(Level& level, std::size_t route, const std::string& name) {
    if (name.empty()) throw InputError("A route needs a name.");
    if (std::ranges::find(level.routes, name, &Route::name) != level.routes.end()) {
        throw InputError("There is already a route called " + in_quotes(name) + ".");
    }
    const std::string old = std::exchange(level.routes[route].name, name);
    if (std::ranges::find(level.routes, old, &Route::name) == level.routes.end()) rename_references(level, old, name);
}

void reverse_route(Route& route) {
    route.nodes = reversed(route.nodes);
    // A lone guide marks the spawn, which is now at the other end.
    if (route.guides.size() == 1 && !route.nodes.empty()) route.guides = {route.nodes.front().at};
    std::ranges::reverse(route.guides);
}

void split_route(Level& level, NodeRef at) {
    freeze(node_in(level, at));
    const std::vector<Node>& nodes = level.routes[at.route].nodes;
    add_route(level, {.nodes = {nodes.begin() + static_cast<std::ptrdiff_t>(at.node), nodes.end()}, .edited = true});
    Route& first = level.routes[at.route];
    first.nodes.resize(at.node + 1);
    first.guides.clear();
    finish_edit(first);
}

std::size_t join_routes(Level& level, NodeRef kept, NodeRef other) {
    Route& route = level.routes[kept.route];
    const Route& taken = level.routes[other.route];
    std::vector<Node> nodes = kept.node == 0 ? reversed(route.nodes) : route.nodes;
    const std::vector<Node> rest = other.node == 0 ? taken.nodes : reversed(taken.nodes);
    const bool touching = distance(nodes.back().at, rest.front().at) < 1;
    if (touching) nodes.back().out = rest.front().out;
    nodes.insert(nodes.end(), rest.begin() + (touching ? 1 : 0), rest.end());
    route.nodes = kept.node == 0 ? reversed(nodes) : nodes;
    route.guides.clear();
    finish_edit(route);
    rename_references(level, std::string(taken.name), std::string(route.name));
    level.routes.erase(level.routes.begin() + static_cast<std::ptrdiff_t>(other.route));
    return kept.route - (other.route < kept.route ? 1 : 0);
}

bool is_end_node(const Level& level, NodeRef ref) {
    return ref.node == 0 || ref.node + 1 == level.routes[ref.route].nodes.size();
}

bool add_lead_ins(Level& level, std::size_t route) {
    std::vector<Node> nodes = level.routes[route].nodes;
    if (nodes.size() < 2) return false;
    bool added = false;
    for (int end = 0; end < 2; ++end) {
        added |= lead_out(nodes, level.art.size(), level.ground.grid.cell_px);
        nodes = reversed(nodes);
    }
    if (!added) return false;
    level.routes[route].nodes = nodes;
    finish_edit(level.routes[route]);
    return true;
}

Vec2 on_grid(const Level& level, Vec2 point) {
    const CellLayout layout = cell_layout(level);
    const Vec2 place = (point - layout.origin) / layout.cell_px;
    return layout.origin + Vec2{std::floor(place.x) + 0.5, std::floor(place.y) + 0.5} * layout.cell_px;
}

Vec2 storable(Vec2 point) {
    return tidy(Vec2{std::clamp(point.x, -max_coordinate_px, max_coordinate_px),
                     std::clamp(point.y, -max_coordinate_px, max_coordinate_px)});
}

void scale_level(Level& level, Vec2 size_px) {
    const Vec2 factor{size_px.x / level.art.width, size_px.y / level.art.height};
    const double mean = std::sqrt(factor.x * factor.y);
    const double pixels_per_unit = level.pixels_per_unit;
    for_each_leaf(&level, [&](const Value& leaf, const FieldInfo& info, const std::string& place) {
        if (info.unit != "px" || place.starts_with("export")) return;
        if (Vec2* const* point = leaf.as<Vec2*>()) **point = storable({(*point)->x * factor.x, (*point)->y * factor.y});
        if (double* const* size = leaf.as<double*>()) **size = std::clamp(tidy(**size * mean), info.min, info.max);
    });
    level.pixels_per_unit = std::max(std::round(pixels_per_unit * mean * 1000), 1.0) / 1000;
    level.art.width = static_cast<int>(size_px.x);
    level.art.height = static_cast<int>(size_px.y);
}

}  // namespace trackwright
