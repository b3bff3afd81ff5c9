#include <algorithm>

#include "editor/formats/plain_text.h"
#include "editor/formats/readers/godot_sections.h"
#include "editor/formats/readers/readers.h"
#include "editor/formats/readers/svg_syntax.h"
#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

/// `fallback` also says how many numbers there must be.
std::vector<double> numbers_of(const GodotSection& node, std::string_view key, std::vector<double> fallback) {
    if (node.property(key).empty()) return fallback;
    return naming(std::string(key), [&] {
        std::vector<double> numbers = number_list(godot_arguments(node.property(key)));
        if (numbers.size() != fallback.size()) throw InputError("expected " + counted(std::ssize(fallback), "number"));
        return numbers;
    });
}

double number_of(const GodotSection& node, std::string_view key, double fallback = 0) {
    return numbers_of(node, key, {fallback})[0];
}

Vec2 vector_of(const GodotSection& node, std::string_view key, Vec2 fallback = {}) {
    const std::vector<double> numbers = numbers_of(node, key, {fallback.x, fallback.y});
    return {numbers[0], numbers[1]};
}

Affine local_transform(const GodotSection& node) {
    if (node.property("transform").starts_with("Transform2D")) {
        const std::vector<double> n = numbers_of(node, "transform", std::vector<double>(6));
        return {{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    }
    // A Control is placed by its edges, which Godot 3 calls margins.
    const Vec2 edges{number_of(node, "offset_left", number_of(node, "margin_left")),
                     number_of(node, "offset_top", number_of(node, "margin_top"))};
    const double angle = number_of(node, "rotation", number_of(node, "rotation_degrees") * radians_per_degree);
    const Affine placed{rotation(angle).x, rotation(angle + number_of(node, "skew")).y,
                        vector_of(node, "position", edges)};
    return placed * scaling(vector_of(node, "scale", {1, 1}));
}

std::vector<Node> curve_nodes(const GodotSection& curve) {
    const std::vector<Vec2> parts =
        naming("_data", [&] { return point_list(godot_arguments(curve.property("_data"))); });
    if (parts.size() % 3 != 0) throw InputError("_data", "expected six numbers for each point");
    std::vector<Node> nodes;
    for (std::size_t i = 0; i < parts.size(); i += 3) nodes.push_back({parts[i + 2], parts[i], parts[i + 1]});
    return nodes;
}

std::vector<Node> load_curve(const std::string& path) {
    const std::string bytes = read_file(path, 4 * megabyte);
    return naming(path, [&] {
        const std::string text = plain_text(bytes);
        const std::vector<GodotSection> sections = godot_sections(text);
        return sections.empty() ? std::vector<Node>{} : curve_nodes(sections.back());
    });
}

/// What "res://" stands for.
fs::path project_folder(const fs::path& folder) {
    for (fs::path above = resolved(folder); above.has_relative_path(); above = above.parent_path()) {
        if (std::error_code ignored; fs::exists(above / "project.godot", ignored)) return above;
    }
    return folder;
}

class SceneReader {
public:
    explicit SceneReader(const fs::path& folder) : folder_(folder), project_(project_folder(folder)) {}

    Drawing read(const std::vector<GodotSection>& sections) {
        for (const GodotSection& section : sections) {
            if (section.tag == "sub_resource") resources_["Sub" + section.attribute("id")] = &section;
            if (section.tag == "ext_resource") resources_["Ext" + section.attribute("id")] = &section;
            if (section.tag == "node")
                naming("node " + in_quotes(section.attribute("name")), [&] { read_node(section); });
            if (section.tag == "resource" && sections.front().attribute("type") == "Curve2D")
                drawing_.add("", curve_nodes(section));
        }
        return std::move(drawing_);
    }

private:
    const GodotSection* resource(std::string_view reference) const {
        if (reference.empty() || reference == "null") return nullptr;
        const auto found =
            resources_.find(std::string(reference.substr(0, 3)) + godot_string(godot_arguments(reference)));
        if (found == resources_.end()) throw InputError("there is no resource " + in_quotes(reference));
        return found->second;
    }

    std::string file_of(const GodotSection& external) const {
        const std::string path = external.attribute("path");
        return path.starts_with("res://") ? absolute_name(path.substr(6), project_) : absolute_name(path, folder_);
    }

    const std::vector<Node>& nodes_of(const GodotSection& curve) {
        const bool is_file = curve.tag == "ext_resource";
        const auto [entry, is_new] = curves_.try_emplace(is_file ? file_of(curve) : curve.attribute("id"));
        if (is_new) entry->second = is_file ? load_curve(entry->first) : curve_nodes(curve);
        return entry->second;
    }

    Affine global_transform(const GodotSection& node) {
        const std::string type = node.attribute("type");
        const std::string parent = node.attribute("parent");
        // A plain Node has no transform, and does not hand its parent's on.
        const bool stands_alone = type == "Node" || type == "CanvasLayer" || node.property("top_level") == "true";
        const bool is_flat = !type.ends_with("3D") && std::ranges::none_of(node.properties, [](const auto& property) {
            return property.second.starts_with("Vector3");
        });
        const Affine inherited = stands_alone || parent.empty() ? Affine{} : transforms_[parent];
        const std::string path = parent.empty() ? "." : (parent == "." ? "" : parent + "/") + node.attribute("name");
        return transforms_[path] = is_flat ? inherited * local_transform(node) : Affine{};
    }

    void read_node(const GodotSection& node) {
        const Affine affine = global_transform(node);
        const std::string type = node.attribute("type");
        const GodotSection* curve = resource(node.property("curve"));
        if (curve != nullptr && curve->attribute("type") == "Curve2D") {
            add(node, nodes_of(*curve), number_of(node, "metadata/road_width"), affine);
        } else if (type == "Line2D") {
            const std::vector<Vec2> points = point_list(godot_arguments(node.property("points")));
            add(node, nodes_through(points, 0, NodeKind::corner), number_of(node, "width", 10), affine);
        } else if ((type == "Sprite" || type == "Sprite2D") && drawing_.backdrops.size() < max_backdrops) {
            const GodotSection* texture = resource(node.property("texture"));
            if (texture == nullptr || texture->tag != "ext_resource") return;
            drawing_.backdrops.push_back({.path = file_of(*texture),
                                          .placing = affine * translation(vector_of(node, "offset")),
                                          .centred = node.property("centered") != "false"});
        }
    }

    void add(const GodotSection& node, std::vector<Node> nodes, double width, const Affine& affine) {
        for (Node& point : nodes) point.width_px = width;
        drawing_.add(node.attribute("name"), transformed(std::move(nodes), affine));
    }

    fs::path folder_;
    fs::path project_;
    std::map<std::string, const GodotSection*> resources_;
    std::map<std::string, Affine> transforms_;
    std::map<std::string, std::vector<Node>> curves_;
    Drawing drawing_;
};

}  // namespace

Drawing read_godot(std::string_view text, const fs::path& folder) {
    return SceneReader(folder).read(godot_sections(text));
}

}  // namespace trackwright
