#pragma once

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// Removes the spurs, prongs, specks and tiny loops that ragged paint gives a ridge.
void prune(RoadGraph& graph);

/// Removes each short link between two roads that run straight past it, when they are connected without it: a river or
/// a shadow has welded two arms of one road.
void drop_rungs(RoadGraph& graph);

/// Makes one node of two forks that are really a crossing: ridges seldom meet in exactly one point.
void merge_crossings(RoadGraph& graph);

}  // namespace trackwright::road_finding
