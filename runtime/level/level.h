#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/level/export_settings.h"
#include "runtime/level/ground.h"
#include "runtime/level/route.h"
#include "runtime/rules/rules.h"
#include "runtime/rules/waves.h"
#include "runtime/sim/recording.h"

namespace trackwright {

struct Art {
    std::string path;  ///< Absolute in memory, relative to the level in its file. Empty: no picture.
    int width = 800;   ///< Of the map, in pixels, so that the level plays without its picture.
    int height = 520;
    UnknownKeys unknown;

    Vec2 size() const { return {static_cast<double>(width), static_cast<double>(height)}; }
    bool operator==(const Art&) const = default;
};

/// The rule set that a level starts from. Its file stores only how the level's rules differ from these.
struct RulesOrigin {
    std::string base = "intercept";  ///< A built-in name, or a file's path, kept like `Art::path`.
    UnknownKeys unknown;
    bool operator==(const RulesOrigin&) const = default;
};

/// What the user told the tracer, beyond each route's guides.
struct Tracing {
    std::vector<RoadStroke> strokes;
    int lanes = 0;  ///< Laps of a running track, one to a lane. 0: an ordinary road.
    UnknownKeys unknown;
    bool operator==(const Tracing&) const = default;
};

/// A whole level, as a value. Geometry is in picture pixels, and rules are in world units.
struct Level {
    std::string name;
    Art art;
    double pixels_per_unit = 1;
    std::vector<Route> routes;
    Tracing tracing;
    Ground ground;
    RulesOrigin rules_origin;
    Rules rules;  ///< With the level's overrides applied.
    std::vector<Wave> waves;
    std::vector<ExportSettings> exports;
    std::optional<Replay> proof;  ///< A run that won it. Edits leave it alone: proof.h says whether it still wins.
    UnknownKeys unknown;
    bool operator==(const Level&) const = default;
};

}  // namespace trackwright
