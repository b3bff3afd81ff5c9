#include <charconv>

#include "editor/formats/plain_text.h"
#include "editor/formats/readers/readers.h"
#include "editor/formats/readers/svg_syntax.h"
#include "editor/formats/xml.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

/// Given in the style attribute, or else as an attribute of its own. Style sheets are not read.
std::string_view style_of(pugi::xml_node node, const char* key) {
    for (std::string_view rest = node.attribute("style").value(); !rest.empty();) {
        const std::string_view rule = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(rest.size(), rule.size() + 1));
        if (trimmed(rule.substr(0, rule.find(':'))) == key) return trimmed(rule.substr(rule.find(':') + 1));
    }
    return node.attribute(key).value();
}

/// Empty for a share of something else, such as "100%".
std::optional<double> length_px(std::string_view text) {
    static constexpr std::pair<std::string_view, double> units[] = {
        {"", 1}, {"px", 1}, {"pt", 96.0 / 72}, {"pc", 16}, {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}};
    text = trimmed(text);
    const std::optional<double> number = take_number(text);
    for (const auto& [name, pixels] : units) {
        if (number && text == name) return *number * pixels;
    }
    return std::nullopt;
}

Vec2 place_of(pugi::xml_node node, const char* x, const char* y) {
    const auto coordinate = [&](const char* key) {
        const std::optional<double> value = length_px(node.attribute(key).as_string("0"));
        if (!value) throw InputError(key, in_quotes(node.attribute(key).value()) + " is not a fixed length");
        return *value;
    };
    return {coordinate(x), coordinate(y)};
}

std::optional<Vec2> size_of(pugi::xml_node node) {
    const std::optional<double> width = length_px(node.attribute("width").value());
    const std::optional<double> height = length_px(node.attribute("height").value());
    return width > 0 && height > 0 ? std::optional(Vec2{*width, *height}) : std::nullopt;
}

struct SvgFrame {
    Affine from_content;
    std::optional<Vec2> size;
};

SvgFrame viewport_of(pugi::xml_node svg) {
    const std::vector<double> box = number_list(svg.attribute("viewBox").value());
    if (box.empty()) return {{}, size_of(svg)};
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0) throw InputError("the viewBox is not a box");
    const Vec2 content{box[2], box[3]};
    const Vec2 size = size_of(svg).value_or(content);
    const std::string_view fit = svg.attribute("preserveAspectRatio").value();
    const auto says = [&](std::string_view word) { return fit.find(word) != std::string_view::npos; };
    const auto [least, most] = std::minmax({size.x / content.x, size.y / content.y});
    const Vec2 shown = says("none") ? size : content * (says("slice") ? most : least);
    const Vec2 margin{(size.x - shown.x) * (says("xMin")   ? 0
                                            : says("xMax") ? 1
                                                           : 0.5),
                      (size.y - shown.y) * (says("YMin")   ? 0
                                            : says("YMax") ? 1
                                                           : 0.5)};
    return {translation(margin) * stretching(content, shown) * translation({-box[0], -box[1]}), size};
}

std::string name_of(pugi::xml_node node) {
    for (const char* name :
         {node.attribute("inkscape:label").value(), node.child_value("title"), node.attribute("id").value()}) {
        if (*name != '\0') return name;
    }
    return "";
}

/// Empty unless the address is of a file.
std::string linked_file(std::string_view address, const std::filesystem::path& folder) {
    if (address.starts_with("file://")) address.remove_prefix(7);
    if (address.empty() || is_one_of(':', address)) return "";
    std::string name;
    for (std::size_t i = 0; i < address.size(); ++i) {
        unsigned char letter = address[i];
        if (letter == '%' && i + 2 < address.size()) {
            const char* digits = address.data() + i + 1;
            i += static_cast<std::size_t>(std::from_chars(digits, digits + 2, letter, 16).ptr - digits);
        }
        name += static_cast<char>(letter);
    }
    return absolute_name(name, folder);
}

std::vector<std::vector<Node>> curves_of(pugi::xml_node node) {
    const std::string_view tag = tag_of(node);
    if (tag == "path") return svg_subpaths(node.attribute("d").value());
    if (tag != "line" && tag != "polyline" && tag != "polygon") return {};
    std::vector<Vec2> points = tag == "line" ? std::vector{place_of(node, "x1", "y1"), place_of(node, "x2", "y2")}
                                             : point_list(node.attribute("points").value());
    if (tag == "polygon" && !points.empty()) points.push_back(points.front());
    return {nodes_through(points, 0, NodeKind::corner)};
}

struct SvgReader {
    const std::filesystem::path& folder;
    Drawing drawing;
    bool has_clones = false;

    void read(pugi::xml_node node, Affine affine, double stroke_width) {
        const std::string_view tag = tag_of(node);
        if (style_of(node, "display") == "none") return;
        has_clones |= tag == "use";
        const std::string name = name_of(node);
        naming(std::string(tag) + (name.empty() ? "" : " " + in_quotes(name)), [&] {
            affine = affine * svg_transform(style_of(node, "transform"));
            stroke_width = length_px(style_of(node, "stroke-width")).value_or(stroke_width);
            if (tag == "svg") affine = affine * enter_viewport(node);
            if (tag == "image") add_image(node, affine);
            for (std::vector<Node>& nodes : curves_of(node)) {
                for (Node& point : nodes) point.width_px = stroke_width;
                drawing.add(name, transformed(std::move(nodes), affine));
            }
        });
        if (tag != "svg" && tag != "g" && tag != "a" && tag != "switch") return;
        for (const pugi::xml_node child : node.children()) read(child, affine, stroke_width);
    }

    Affine enter_viewport(pugi::xml_node svg) {
        const SvgFrame viewport = viewport_of(svg);
        if (svg.parent() != svg.root()) return translation(place_of(svg, "x", "y")) * viewport.from_content;
        drawing.page = viewport.size;
        drawing.to_page = viewport.from_content;
        return {};
    }

    void add_image(pugi::xml_node image, const Affine& affine) {
        const char* address = image.attribute("href").as_string(image.attribute("xlink:href").value());
        if (drawing.backdrops.size() == max_backdrops) return;
        drawing.backdrops.push_back(
            {linked_file(address, folder), affine * translation(place_of(image, "x", "y")), size_of(image)});
    }
};

}  // namespace

Drawing read_svg(pugi::xml_node svg, const std::filesystem::path& folder) {
    SvgReader reader{folder};
    reader.read(svg, {}, 0);
    if (reader.has_clones)
        reader.drawing.notes.emplace_back("Clones (<use>) were passed over: unlink any that is a route.");
    return std::move(reader.drawing);
}

}  // namespace trackwright
