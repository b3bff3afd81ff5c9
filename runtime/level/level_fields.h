#pragma once

#include <span>
#include <string_view>

#include "runtime/fields/field.h"
#include "runtime/level/level.h"
#include "runtime/rules/rule_fields.h"

namespace trackwright {

inline constexpr int max_map_px = 32'768;
inline constexpr double max_coordinate_px = 100'000;
inline constexpr std::size_t max_routes = 64;
inline constexpr std::size_t max_route_nodes = 10'000;

std::span<const std::string_view> names_of(NodeKind);
std::span<const std::string_view> names_of(Placement);
std::span<const std::string_view> names_of(GameUnits);

Record record_of(Node& node);
Record record_of(Route& route);
Record record_of(RoadStroke& stroke);
Record record_of(BlockedArea& area);
Record record_of(Grid& grid);
Record record_of(GroundStroke& stroke);
Record record_of(Ground& ground);
Record record_of(Art& art);
Record record_of(RulesOrigin& origin);
Record record_of(Tracing& tracing);
Record record_of(Coordinates& coordinates);
Record record_of(ExportSettings& settings);
/// With the rules in full, under "rules": for checking, renaming and forms.
Record record_of(Level& level);

/// A level as its file has it, where "rules" names a rule set.
struct StoredLevel {
    Level level;
};
Record record_of(StoredLevel& stored);

}  // namespace trackwright
