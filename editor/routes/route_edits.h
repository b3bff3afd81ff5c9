// Hand edits of routes. Routes share a trunk by having nodes at the same places, and these edits keep them together.
#pragma once

#include <optional>
#include <set>

#include "editor/model/workspace.h"

namespace trackwright {

using NodeSet = std::set<NodeRef>;

enum class HandleSide { in, out };

[[nodiscard]] const Node& node_at(const Level& level, NodeRef ref);

/// `nodes`, and those of other routes at the same places.
[[nodiscard]] NodeSet with_shared(const Level& level, NodeSet nodes);

/// Runs `change` on each node, and then marks their routes as edited and works out their automatic handles.
void change_nodes(Level& level, const NodeSet& nodes, const std::function<void(Node&)>& change);

void move_nodes(Level& level, const NodeSet& nodes, Vec2 offset);
/// The other handle stays in line, unless the node is a corner or `broken` makes it one.
void move_handle(Level& level, NodeRef ref, HandleSide side, Vec2 to, bool broken);
/// A corner loses its handles, and a smooth node gets them in line.
void set_node_kind(Level& level, const NodeSet& nodes, NodeKind kind);

/// `parameter` is a node's index plus t towards the next. The shape stays as it is. Returns the new nodes.
NodeSet insert_node(Level& level, std::size_t route, double parameter);
/// A route left with fewer than two goes altogether.
void delete_nodes(Level& level, const NodeSet& nodes);

/// Waves that named it go back to taking the routes in turn.
void delete_route(Level& level, std::size_t route);
/// Gives it a free name. Throws InputError when the level has all the routes it may.
void add_route(Level& level, Route route);
/// Waves follow. Throws InputError for a name that is empty or taken.
void rename_route(Level& level, std::size_t route, const std::string& name);
void reverse_route(Route& route);
/// At a node between the ends. The second part becomes the last route.
void split_route(Level& level, NodeRef at);
/// Two end nodes of different routes. The route of `kept` keeps its name and direction. Returns its index.
std::size_t join_routes(Level& level, NodeRef kept, NodeRef other);
[[nodiscard]] bool is_end_node(const Level& level, NodeRef ref);

/// Carries on each end that is near an edge of the map until it is out of sight. False when none is.
bool add_lead_ins(Level& level, std::size_t route);

/// The centre of the cell at `point`, on the map or off it.
[[nodiscard]] Vec2 on_grid(const Level& level, Vec2 point);
/// Within the reach of the level file.
[[nodiscard]] Vec2 storable(Vec2 point);

/// The whole level, fitted to a picture of another size.
void scale_level(Level& level, Vec2 size_px);

}  // namespace trackwright
