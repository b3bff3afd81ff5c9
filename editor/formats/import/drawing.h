// Routes as another program's file has them, in its own coordinates.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/formats/affine.h"
#include "runtime/level/route.h"

namespace trackwright {

inline constexpr std::size_t max_drawing_nodes = 250'000;
inline constexpr std::size_t max_route_name_bytes = 200;
inline constexpr std::size_t max_backdrops = 100;  ///< Any more are passed over.

/// A picture that the file shows, which may be the map.
struct Backdrop {
    std::string path;                  ///< Empty when it is embedded.
    Affine placing;                    ///< From the picture to the file's coordinates.
    std::optional<Vec2> size;          ///< That the picture is stretched to first.
    bool centred = false;              ///< The picture's origin is its middle.
    std::optional<Vec2> file_size_px;  ///< Known for the few largest files.
};

struct Drawing {
    std::vector<Route> routes;
    std::vector<Backdrop> backdrops;
    std::optional<Vec2> page;  ///< The size of the map, where the file states one.
    Affine to_page;            ///< From the file's coordinates, as an SVG's viewBox has it.
    std::vector<std::string> notes;
    std::size_t node_count = 0;

    /// Passes over fewer than two nodes. Throws InputError past the limits above.
    void add(std::string name, std::vector<Node> nodes);
    void add_line(std::string name, const std::vector<Vec2>& points);
};

void check_node_count(std::size_t count);

/// Adds a cubic Bézier piece after the last of `nodes`.
void add_cubic(std::vector<Node>& nodes, Vec2 leaving, Vec2 arriving, Vec2 end);
void add_quadratic(std::vector<Node>& nodes, Vec2 control, Vec2 end);

/// Tells the format by the content. Files that it names are relative to `folder`. Throws InputError with the place and
/// the cause, also when there is no route.
[[nodiscard]] Drawing read_drawing(std::string_view bytes, const std::filesystem::path& folder);

/// Also names the file in any InputError.
[[nodiscard]] Drawing load_drawing(const std::filesystem::path& file);

}  // namespace trackwright
