#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "runtime/base/unknown_keys.h"
#include "runtime/geometry/vec2.h"

namespace trackwright {

/// How a node's handles behave when it is edited. The stored handles alone decide the shape.
enum class NodeKind {
    smooth,     ///< The handles stay in line.
    corner,     ///< The handles move apart.
    automatic,  ///< The handles are worked out from the neighbours.
};

/// One node of a cubic Bézier curve with a width, in picture pixels.
struct Node {
    Vec2 at;
    Vec2 in;   ///< Offset of the handle towards the previous node. Zero handles give straight lines.
    Vec2 out;  ///< Offset of the handle towards the next node.
    double width_px = 0;
    NodeKind kind = NodeKind::smooth;
    UnknownKeys unknown;
    bool operator==(const Node&) const = default;
};

struct Cubic {
    Vec2 start, leaving, arriving, end;
};

[[nodiscard]] inline Cubic cubic_between(const Node& from, const Node& to) {
    return {from.at, from.at + from.out, to.at + to.in, to.at};
}
[[nodiscard]] Vec2 point_on(const Cubic& cubic, double t);
/// The same shape in two pieces.
[[nodiscard]] std::pair<Cubic, Cubic> split(const Cubic& cubic, double t);

/// A curve as straight pieces. The three lists run in step.
struct FlatCurve {
    std::vector<Vec2> points;
    std::vector<double> widths_px;
    std::vector<double> parameters;  ///< A node's index, plus t towards the next node.
};
/// Stays within `tolerance_px` of the curve. A straight stretch gives only its ends.
[[nodiscard]] FlatCurve flatten(std::span<const Node> nodes, double tolerance_px = 0.05);

/// The same curve, walked the other way.
[[nodiscard]] std::vector<Node> reversed(std::span<const Node> nodes);

/// Works out the handles of every `automatic` node.
void update_automatic_handles(std::span<Node> nodes);

/// Nodes of one kind at `points`: straight lines for `corner`, otherwise a smooth curve.
[[nodiscard]] std::vector<Node> nodes_through(std::span<const Vec2> points, double width_px, NodeKind kind);

}  // namespace trackwright
