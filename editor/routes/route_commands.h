// What the Route menu does to the selection. Each is one undo step, or a message that says what it needs.
#pragma once

#include "editor/routes/route_edits.h"

namespace trackwright {

void select_route(Workspace& workspace, std::size_t route);
void select_all_nodes(Workspace& workspace);

void nudge_selection(Workspace& workspace, Vec2 offset_px);
void delete_selected_nodes(Workspace& workspace);
void set_selection_kind(Workspace& workspace, NodeKind kind);
/// These two take the whole route when no node is selected.
void snap_selection_to_road(Workspace& workspace);
void snap_selection_to_grid(Workspace& workspace);
void split_at_selection(Workspace& workspace);
void join_selection(Workspace& workspace);

/// These need a selected route.
void reverse_selected_route(Workspace& workspace);
void duplicate_selected_route(Workspace& workspace);
void delete_selected_route(Workspace& workspace);
void lead_selected_route_in(Workspace& workspace);

}  // namespace trackwright
