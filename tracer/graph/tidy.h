#pragma once

#include "tracer/graph/road_graph.h"

namespace trackwright::road_finding {

/// Removes the spurs, specks and tiny loops that ragged paint gives a ridge.
void prune(RoadGraph& graph);

/// Makes one node of two forks that are really a crossing: ridges seldom meet in exactly one point.
void merge_crossings(RoadGraph& graph);

}  // namespace trackwright::road_finding
