#include "editor/formats/import/drawing.h"

#include "editor/formats/plain_text.h"
#include "editor/formats/readers/readers.h"
#include "editor/formats/xml.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/level/level.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

Drawing read_xml(std::string_view text, const fs::path& folder) {
    const pugi::xml_document document = parse_xml(text);
    const pugi::xml_node root = document.document_element();
    if (tag_of(root) == "svg") return read_svg(root, folder);
    if (tag_of(root) == "map") return read_tmx(root, folder);
    throw InputError("expected an SVG drawing or a Tiled map, but this XML is " + in_quotes(root.name()));
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

/// A table may have brackets in a title, a header or a name, but not before a number and a comma.
bool looks_like_source(std::string_view text) {
    int depth = 0;
    bool has_digit = false;
    bool quoted = false;
    for (const char letter : text) {
        quoted = letter != '\n' && quoted != (letter == '"');
        if (quoted) continue;
        if (is_one_of(letter, "([{")) ++depth;
        if (is_one_of(letter, ")]}")) depth = std::max(depth - 1, 0);
        has_digit = depth > 0 && (has_digit || is_digit(letter));
        if (has_digit && letter == ',') return true;
    }
    return false;
}

Drawing read_text(std::string_view text, const fs::path& folder) {
    const std::string_view start = trimmed(text);
    if (start.empty()) throw InputError("there is nothing in it");
    if (start.starts_with('<')) return read_xml(text, folder);
    if (start.starts_with("[gd_") || (start.starts_with(';') && holds_any(text, {"\n[gd_"})))
        return read_godot(text, folder);
    if (start.starts_with('{')) {
        if (holds_any(text, {"\"trackwright-", "\"curves\""})) return read_json_paths(text);
        if (holds_any(text, {"\"layers\"", "\"tilewidth\"", "\"orientation\""})) return read_tmj(text, folder);
    }
    return looks_like_source(text) ? read_source_lists(text) : read_point_table(text);
}

/// A scene may show many sprites. The map is among its largest files, so only those are decoded.
void measure_backdrops(std::vector<Backdrop>& backdrops) {
    const auto file_bytes = [](const Backdrop& backdrop) {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(backdrop.path, error);
        return error ? 0 : size;
    };
    std::ranges::stable_sort(backdrops, std::greater{}, file_bytes);
    for (std::size_t i = 0; i < std::min<std::size_t>(backdrops.size(), 3); ++i) {
        try {
            const Image image = load_image(backdrops[i].path);
            backdrops[i].file_size_px = Art{.width = image.width, .height = image.height}.size();
        } catch (const InputError&) {
            backdrops[i].file_size_px.reset();
        }
    }
}

}  // namespace

void check_node_count(std::size_t count) {
    if (count > max_drawing_nodes) throw InputError("more than the limit of " + counted(max_drawing_nodes, "point"));
}

void Drawing::add(std::string name, std::vector<Node> nodes) {
    check_node_count(node_count += nodes.size());
    if (name.size() > max_route_name_bytes) {
        throw InputError("the name " + in_quotes(name) + " is past the limit of " +
                         counted(max_route_name_bytes, "byte"));
    }
    if (nodes.size() >= 2) routes.push_back({std::move(name), std::move(nodes)});
}

void Drawing::add_line(std::string name, const std::vector<Vec2>& points) {
    add(std::move(name), nodes_through(points, 0, NodeKind::corner));
}

void add_cubic(std::vector<Node>& nodes, Vec2 leaving, Vec2 arriving, Vec2 end) {
    nodes.back().out = leaving - nodes.back().at;
    nodes.push_back({.at = end, .in = arriving - end});
}

void add_quadratic(std::vector<Node>& nodes, Vec2 control, Vec2 end) {
    add_cubic(nodes, mix(nodes.back().at, control, 2.0 / 3), mix(end, control, 2.0 / 3), end);
}

Drawing read_drawing(std::string_view bytes, const fs::path& folder) {
    if (picture_format(bytes) != PictureFormat::none) throw InputError("this is a picture; trace it instead");
    Drawing drawing = read_text(plain_text(bytes), folder);
    if (drawing.routes.empty()) throw InputError("there is no path, polyline or list of at least two points in it");
    measure_backdrops(drawing.backdrops);
    return drawing;
}

Drawing load_drawing(const fs::path& file) {
    const std::string bytes = read_file(file);
    return naming(file.string(), [&] { return read_drawing(bytes, folder_of(file)); });
}

}  // namespace trackwright
