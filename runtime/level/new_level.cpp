#include "runtime/level/new_level.h"

#include <filesystem>

#include "runtime/base/files.h"
#include "runtime/rules/rule_file.h"

namespace trackwright {
namespace {

// The rule sets are written for a map of 20 by 13 cells. A picture of any size or shape gets that area.
constexpr double cell_units = 40;
constexpr double map_area_units = 20 * 13 * cell_units * cell_units;
constexpr double clearance_units = 20;

Grid centred_grid(const Art& art, double pixels_per_unit) {
    const double cell_px = std::max(1.0, std::round(cell_units * pixels_per_unit));
    const auto margin = [&](int size_px) { return std::floor(std::fmod(size_px, cell_px) / 2); };
    return {.cell_px = cell_px, .offset_px = {margin(art.width), margin(art.height)}};
}

}  // namespace

Level new_level(Art art, std::vector<Route> routes, const std::string& rule_set) {
    Level level{.name = std::filesystem::path(art.path).stem().string(), .art = std::move(art)};
    if (level.name.empty()) level.name = "Untitled";
    if (!level.art.path.empty()) level.art.path = std::filesystem::absolute(level.art.path).lexically_normal().string();
    const double area_px = static_cast<double>(level.art.width) * level.art.height;
    level.pixels_per_unit = std::round(std::sqrt(area_px / map_area_units) * 1000) / 1000;
    level.ground.grid = centred_grid(level.art, level.pixels_per_unit);
    level.ground.clearance_px = tidy(clearance_units * level.pixels_per_unit);

    level.routes = std::move(routes);
    for (Route& route : level.routes) {
        if (route.name.empty()) route.name = unused_route_name(level.routes);
    }
    use_rule_set(level, rule_set);
    return level;
}

void use_rule_set(Level& level, const std::string& rule_set) {
    level.rules = load_rules(rule_set);
    const bool is_file = std::filesystem::path(rule_set).has_extension();
    level.rules_origin.base = is_file ? absolute_name(rule_set, ".") : rule_set;
    level.waves = level.rules.waves;
}

std::string unused_route_name(const std::vector<Route>& routes) {
    for (int number = 1;; ++number) {
        std::string name = "Route " + std::to_string(number);
        if (std::none_of(routes.begin(), routes.end(), [&](const Route& route) { return route.name == name; }))
            return name;
    }
}

}  // namespace trackwright
