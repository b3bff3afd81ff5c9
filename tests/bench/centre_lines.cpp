// How far traced routes lie from the known centre lines of painted roads.
#include <fmt/core.h>

#include "tests/tracer/known_roads.h"
#include "tracer/trace.h"

int main() try {
    using namespace trackwright;
    fmt::print("{:<8}{:<9}{:>9}{:>10}{:>7}  worst at\n", "theme", "road", "mean px", "worst px", "nodes");
    std::uint64_t seed = 100;
    for (const std::string theme : {"meadow", "forest", "autumn", "desert", "snow"}) {
        for (const auto& [name, road] : {std::pair{"square", square_road()},
                                         {"loop", looping_road()},
                                         {"spiral", spiral_road()},
                                         {"winding", winding_road(seed)}}) {
            const std::vector<Node> nodes = trace(painted(road, theme, ++seed)).routes.at(0).nodes;
            const RouteError error = error_from(nodes, road);
            fmt::print("{:<8}{:<9}{:>9.2f}{:>10.1f}{:>7}  {:.0f},{:.0f}\n", theme, name, error.mean_px, error.worst_px,
                       nodes.size(), error.worst_at.x, error.worst_at.y);
        }
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
