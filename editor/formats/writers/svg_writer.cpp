#include <fmt/format.h>

#include "editor/formats/export/exported_art.h"
#include "editor/formats/writers/writers.h"
#include "editor/formats/xml.h"
#include "runtime/base/base64.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace {

std::string path_data(const GameMap& map, const std::vector<Node>& nodes) {
    std::string data = "M " + map.text(nodes.front().at, " ");
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        const Cubic cubic = cubic_between(nodes[i - 1], nodes[i]);
        data += is_straight(nodes[i - 1], nodes[i])
                    ? " L "
                    : fmt::format(" C {} {} ", map.text(cubic.leaving, " "), map.text(cubic.arriving, " "));
        data += map.text(cubic.end, " ");
    }
    return data;
}

/// Embedded, as a linked picture does not load when the SVG is itself shown as an image.
void add_art(pugi::xml_node svg, const Image& art, const Art& frame, const Affine& placing) {
    set_attributes(svg.append_child("image"),
                   {{"width", std::to_string(frame.width)},
                    {"height", std::to_string(frame.height)},
                    {"preserveAspectRatio", "none"},
                    {"transform", fmt::format("matrix({:.8g} 0 0 {:.8g} {:.8g} {:.8g})", placing.x.x, placing.y.y,
                                              placing.origin.x, placing.origin.y)},
                    {"xlink:href", "data:image/png;base64," + base64(encode_png(art))}});
}

}  // namespace

Exported write_svg(const ExportJob& job) {
    const GameMap map = game_map(job.level, job.settings);
    pugi::xml_document document;
    pugi::xml_node svg = document.append_child("svg");
    set_attributes(
        svg,
        {{"xmlns", "http://www.w3.org/2000/svg"},
         {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
         {"xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"},
         {"width", fmt::format("{:.8g}", map.size.x)},
         {"height", fmt::format("{:.8g}", map.size.y)},
         {"viewBox", fmt::format("{:.8g} {:.8g} {:.8g} {:.8g}", map.corner.x, map.corner.y, map.size.x, map.size.y)}});
    Exported exported;
    if (const std::optional<Image> art = art_for(job, exported)) add_art(svg, *art, job.level.art, map.from_picture);
    for (std::size_t i = 0; i < map.routes.size(); ++i) {
        const GameRoute& route = map.routes[i];
        set_attributes(svg.append_child("path"),
                       {{"id", fmt::format("route{}", i + 1)},
                        {"inkscape:label", route.name},
                        {"fill", "none"},
                        {"stroke", "#d55e00"},
                        {"stroke-opacity", "0.6"},
                        {"stroke-linejoin", "round"},
                        {"stroke-width", map.text(std::max(mean_width(route), map.from_picture.of_length(2)))},
                        {"d", path_data(map, route.curve)}});
    }
    exported.bytes = xml_text(document);
    return exported;
}

}  // namespace trackwright
