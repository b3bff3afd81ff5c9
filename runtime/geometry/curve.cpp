#include "runtime/geometry/curve.h"

namespace trackwright {
namespace {

constexpr int max_halvings = 9;

bool is_flat(const Cubic& cubic, double tolerance) {
    // A cubic strays from its chord by at most three quarters of its handles' distance from it.
    return 0.75 * std::max(distance_to_segment(cubic.leaving, cubic.start, cubic.end),
                           distance_to_segment(cubic.arriving, cubic.start, cubic.end)) <=
           tolerance;
}

void append_flattened(FlatCurve& flat, const Cubic& cubic, double from, double to, double tolerance, int halvings) {
    if (halvings == max_halvings || is_flat(cubic, tolerance)) {
        flat.points.push_back(cubic.end);
        flat.parameters.push_back(to);
        return;
    }
    const auto [first, second] = split(cubic, 0.5);
    append_flattened(flat, first, from, (from + to) / 2, tolerance, halvings + 1);
    append_flattened(flat, second, (from + to) / 2, to, tolerance, halvings + 1);
}

}  // namespace

Vec2 point_on(const Cubic& cubic, double t) { return split(cubic, t).first.end; }

std::pair<Cubic, Cubic> split(const Cubic& cubic, double t) {
    const Vec2 early = mix(cubic.start, cubic.leaving, t);
    const Vec2 middle = mix(cubic.leaving, cubic.arriving, t);
    const Vec2 late = mix(cubic.arriving, cubic.end, t);
    const Vec2 before = mix(early, middle, t);
    const Vec2 after = mix(middle, late, t);
    const Vec2 at = mix(before, after, t);
    return {{cubic.start, early, before, at}, {at, after, late, cubic.end}};
}

FlatCurve flatten(std::span<const Node> nodes, double tolerance_px) {
    if (nodes.empty()) return {};
    FlatCurve flat{{nodes.front().at}, {nodes.front().width_px}, {0}};
    for (std::size_t i = 0; i + 1 < nodes.size(); ++i) {
        const auto start = static_cast<double>(i);
        append_flattened(flat, cubic_between(nodes[i], nodes[i + 1]), start, start + 1, tolerance_px, 0);
        while (flat.widths_px.size() < flat.points.size()) {
            const double t = flat.parameters[flat.widths_px.size()] - start;
            flat.widths_px.push_back(mix(nodes[i].width_px, nodes[i + 1].width_px, t));
        }
    }
    return flat;
}

std::vector<Node> reversed(std::span<const Node> nodes) {
    std::vector<Node> backwards(nodes.rbegin(), nodes.rend());
    for (Node& node : backwards) std::swap(node.in, node.out);
    return backwards;
}

void update_automatic_handles(std::span<Node> nodes) {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        Node& node = nodes[i];
        if (node.kind != NodeKind::automatic) continue;
        const Vec2 arriving = i > 0 ? node.at - nodes[i - 1].at : Vec2{};
        const Vec2 leaving = i + 1 < nodes.size() ? nodes[i + 1].at - node.at : Vec2{};
        // Each handle is sized by its own chord, so that a short stretch beside a long one does not overshoot.
        const Vec2 heading = unit(unit(arriving) + unit(leaving));
        node.in = tidy(heading * (-length(arriving) / 3));
        node.out = tidy(heading * (length(leaving) / 3));
    }
}

std::vector<Node> nodes_through(std::span<const Vec2> points, double width_px, NodeKind kind) {
    std::vector<Node> nodes;
    nodes.reserve(points.size());
    for (const Vec2 point : points) nodes.push_back({.at = point, .width_px = width_px, .kind = NodeKind::automatic});
    if (kind != NodeKind::corner) update_automatic_handles(nodes);
    for (Node& node : nodes) node.kind = kind;
    return nodes;
}

}  // namespace trackwright
