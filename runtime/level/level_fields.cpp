#include "runtime/level/level_fields.h"

#include <array>

#include "runtime/sim/replay.h"

namespace trackwright {
namespace {

constexpr FieldInfo place_info(std::string_view help, bool required = false) {
    return {.help = help, .unit = "px", .min = -max_coordinate_px, .max = max_coordinate_px, .required = required};
}

constexpr FieldInfo size_info(std::string_view help, double min = 0, bool required = true) {
    return {.help = help, .unit = "px", .min = min, .max = max_map_px, .required = required};
}

Record level_record(Level& level, const Value& rules) {
    return {{{"name", &level.name, {.help = "Shown to the player, and in the records."}},
             {"art", &level.art, {.help = "The map's picture and size.", .required = true}},
             {"pixels_per_unit",
              &level.pixels_per_unit,
              {.help = "How large the rules' world unit is in the picture.",
               .unit = "px",
               .min = 0.001,
               .max = 1000,
               .required = true}},
             {"routes", &level.routes, {.help = "The ways that enemies walk.", .max_items = max_routes}},
             {"tracing", &level.tracing, {.help = "Corrections for the tracer. Play does not use them."}},
             {"ground", &level.ground, {.help = "Where towers may stand."}},
             {"rules", rules, {.help = "The rule set, and this level's changes to it.", .required = true}},
             {"waves", &level.waves, {.help = "The waves, in order."}},
             {"exports",
              &level.exports,
              {.help = "How the level goes into games. Play does not use them.", .max_items = 32}},
             {"proof", &level.proof, {.help = "A recorded run that shows that the level can be won."}}},
            &level.unknown};
}

}  // namespace

std::span<const std::string_view> names_of(NodeKind /*kind*/) {
    static constexpr std::array<std::string_view, 3> names{"smooth", "corner", "automatic"};
    return names;
}

std::span<const std::string_view> names_of(Placement /*placement*/) {
    static constexpr std::array<std::string_view, 3> names{"grid", "free", "pads"};
    return names;
}

Record record_of(Node& node) {
    return {{{"at", &node.at, place_info("A point on the centre line.", true)},
             {"in", &node.in, place_info("Offset of the Bézier handle towards the previous node.")},
             {"out", &node.out, place_info("Offset of the Bézier handle towards the next node.")},
             {"width_px", &node.width_px, size_info("Of the road here.", 0, false)},
             {"kind", &node.kind, {.help = "How the handles behave in the editor."}}},
            &node.unknown};
}

Record record_of(Route& route) {
    return {{{"name", &route.name, {.help = "What spawn groups call it.", .required = true, .names = "route"}},
             {"edited", &route.edited, {.help = "Changed by hand, so tracing again keeps it."}},
             {"guides", &route.guides, place_info("What the tracer was told: spawn, points to pass, exit.")},
             {"nodes", &route.nodes, {.help = "From spawn to exit.", .required = true, .max_items = max_route_nodes}}},
            &route.unknown};
}

Record record_of(RoadStroke& stroke) {
    return {{{"road", &stroke.road, {.help = "Whether it marks road, or not road.", .required = true}},
             {"radius_px", &stroke.radius_px, size_info("Of the brush.")},
             {"points", &stroke.points, place_info("The brush's path.", true)}},
            &stroke.unknown};
}

Record record_of(BlockedArea& area) {
    return {{{"outline", &area.outline, place_info("The corners of a polygon.", true)}}, &area.unknown};
}

Record record_of(Grid& grid) {
    return {{{"cell_px", &grid.cell_px, size_info("The side of a cell.", 1)},
             {"offset_px", &grid.offset_px, place_info("Of a cell's corner from the picture's.")}},
            &grid.unknown};
}

Record record_of(GroundStroke& stroke) {
    return {{{"buildable", &stroke.buildable, {.help = "Whether it frees ground, or blocks it.", .required = true}},
             {"radius_px", &stroke.radius_px, size_info("Of the brush.")},
             {"points", &stroke.points, place_info("The brush's path. One point makes a disc.", true)}},
            &stroke.unknown};
}

Record record_of(Ground& ground) {
    return {
        {{"placement", &ground.placement, {.help = "Towers go on cells, anywhere clear, or only on pads."}},
         {"grid", &ground.grid, {.help = "The cells.", .required = true}},
         {"clearance_px", &ground.clearance_px, size_info("Kept free each side of a route's centre line.", 0, false)},
         {"maze", &ground.maze, {.help = "Enemies cross any open cell, and towers block them."}},
         {"blocked", &ground.blocked, {.help = "Water, trees, rocks and buildings, as the tracer found them."}},
         {"strokes", &ground.strokes, {.help = "The designer's overrides. Later strokes win."}},
         {"pads", &ground.pads, place_info("Fixed places for towers.")},
         {"tiles", &ground.tiles, {.help = "A row of cells a line: . ground, # wall, = road, S source, E exit."}}},
        &ground.unknown};
}

Record record_of(Art& art) {
    return {{{"path", &art.path, {.help = "The picture, relative to the level.", .unit = "path"}},
             {"width", &art.width, size_info("Of the upright picture.", 1)},
             {"height", &art.height, size_info("Of the upright picture.", 1)}},
            &art.unknown};
}

Record record_of(RulesOrigin& origin) {
    return {{{"base",
              &origin.base,
              {.help = "A built-in rule set, or a rule file relative to the level. Empty: none.", .required = true}}},
            &origin.unknown};
}

Record record_of(Tracing& tracing) {
    return {
        {{"lanes", &tracing.lanes, {.help = "Laps of a running track, one to a lane. 0: an ordinary road.", .max = 32}},
         {"strokes", &tracing.strokes, {.help = "Where the road is, or is not. Later strokes win."}}},
        &tracing.unknown};
}

Record record_of(Level& level) { return level_record(level, &level.rules); }

Record record_of(StoredLevel& stored) { return level_record(stored.level, &stored.level.rules_origin); }

}  // namespace trackwright
