#include "tracer/lanes/lanes.h"

#include <string>

#include "runtime/base/input_error.h"
#include "runtime/geometry/box_tree.h"
#include "tracer/lanes/stadium.h"

namespace trackwright {
namespace {

constexpr double circle_handle = 0.5523;  // Of the radius, for a quarter circle.

struct Lane {
    double radius_px = 0;
    double width_px = 0;
};

/// Equal shares of the ring, each moved to the middle of its lines where those are painted.
std::vector<Lane> measure_lanes(const Image& art, const Stadium& stadium, int count) {
    const double width_px = (stadium.outer_px - stadium.inner_px) / count;
    const auto is_plain = [&](double radius_px) {
        int plain = 0;
        for (int i = 0; i < spoke_count; i += 2) plain += is_track_at(art, stadium, spoke_of(stadium, i).at(radius_px));
        return plain > spoke_count / 4;
    };
    const auto run_px = [&](double from_px, int side) {
        double run = 0;
        while (run < width_px && is_plain(from_px + side * run)) run += std::max(0.5, width_px / 100);
        return run;
    };
    std::vector<Lane> lanes;
    for (int lane = 0; lane < count; ++lane) {
        const double middle_px = stadium.inner_px + (lane + 0.5) * width_px;
        const double inward = run_px(middle_px, -1);
        const double outward = run_px(middle_px, 1);
        const bool lined = std::abs((inward + outward) / width_px - 0.95) < 0.25;
        lanes.push_back({lined ? middle_px + (outward - inward) / 2 : middle_px, width_px});
    }
    return lanes;
}

/// One of the four ways that a straight points. In its own terms it lies at positive y and points to positive x.
struct Gate {
    Vec2 centre, x_axis, y_axis;

    Vec2 offset(Vec2 local) const { return x_axis * local.x + y_axis * local.y; }
    Vec2 to_art(Vec2 local) const { return centre + offset(local); }
    Vec2 to_local(Vec2 point) const { return {dot(point - centre, x_axis), dot(point - centre, y_axis)}; }
    Gate mirrored(double x, double y) const { return {centre, x_axis * x, y_axis * y}; }
};

/// The x at which the track through `gate` ends, when it runs on out of the ring.
std::optional<double> run_out(const Image& art, const Stadium& stadium, const Gate& gate, const Lane& lane) {
    const Bounds frame{{}, {static_cast<double>(art.width), static_cast<double>(art.height)}};
    const double ring_px = stadium.outer_px - stadium.inner_px;
    double end = stadium.half_straight_px;
    // Numbers and lines are painted across a straight, so short breaks are passed over.
    for (int step = 0; stadium.half_straight_px + step < end + 0.4 * ring_px; ++step) {
        const double x = stadium.half_straight_px + step;
        const Vec2 point = gate.to_art({x, lane.radius_px});
        if (!frame.reaches(point)) return x - 1;
        if (is_track_at(art, stadium, point)) end = x;
    }
    const double bend_px = std::sqrt(stadium.outer_px * stadium.outer_px - lane.radius_px * lane.radius_px);
    return end > stadium.half_straight_px + bend_px + 0.5 * ring_px ? std::optional(end) : std::nullopt;
}

/// In a gate's terms: along its straight towards negative x, and round to where each lap began.
std::vector<Node> laps(double half_straight_px, std::span<const Lane> lanes) {
    const double half = half_straight_px;
    std::vector<Node> nodes{{.at = {half, lanes[0].radius_px}, .width_px = lanes[0].width_px}};
    for (const Lane& lane : lanes) {
        const double radius = lane.radius_px;
        const double handle = circle_handle * radius;
        const auto add = [&](Vec2 at, Vec2 in, Vec2 out) { nodes.push_back({at, in, out, lane.width_px}); };
        // A lane is changed along the straight or, where that is too short for it, through the first bend.
        const bool long_straight = half > 1.5 * lane.width_px;
        const double straight_handle = long_straight ? 2 * half / 3 : 2 * half + handle;
        nodes.back().out = {-straight_handle, 0};
        if (long_straight) add({-half, radius}, {straight_handle, 0}, {-handle, 0});
        add({-half - radius, 0}, {0, handle}, {0, -handle});
        if (half > 1) add({-half, -radius}, {-handle, 0}, {2 * half / 3, 0});
        add({half, -radius}, {half > 1 ? -2 * half / 3 : -handle, 0}, {handle, 0});
        add({half + radius, 0}, {0, -handle}, {0, handle});
        add({half, radius}, {handle, 0}, {});
    }
    return nodes;
}

/// Leads off the last lap to `exit`, in the gate's terms: from the far straight, straight on, or back the way in.
void leave(std::vector<Node>& nodes, Vec2 exit) {
    if (exit.y < 0) nodes.resize(nodes.size() - (exit.x > 0 ? 2 : 3));
    nodes.back().out = {};
    const bool turns_back = exit.y >= 0 && exit.x > nodes.back().at.x;
    if (turns_back) nodes.back().kind = NodeKind::corner;
    if (distance(exit, nodes.back().at) > 1) nodes.push_back({.at = exit, .width_px = nodes.back().width_px});
}

/// The gate on the spawn's side, or else the first that runs out of the ring.
Gate entry_gate(const Image& art, const Stadium& stadium, std::span<const Vec2> guides) {
    // With nothing else to go by, runners set off along the lower straight, anticlockwise.
    const Vec2 left = stadium.along.x > 0 ? -stadium.along : stadium.along;
    const Gate usual{stadium.centre, left, -perpendicular(left)};
    if (!guides.empty()) {
        const Vec2 spawn = usual.to_local(guides.front());
        return usual.mirrored(std::copysign(1, spawn.x), std::copysign(1, spawn.y));
    }
    const Lane middle{(stadium.inner_px + stadium.outer_px) / 2};
    for (const Gate& gate : {usual, usual.mirrored(-1, 1), usual.mirrored(1, -1), usual.mirrored(-1, -1)}) {
        if (run_out(art, stadium, gate, middle)) return gate;
    }
    return usual;
}

std::optional<Vec2> painted_exit(const Image& art, const Stadium& stadium, const Gate& gate, const Lane& lane) {
    for (const Vec2 side : {Vec2{-1, 1}, {1, -1}, {1, 1}}) {
        const std::optional<double> end = run_out(art, stadium, gate.mirrored(side.x, side.y), lane);
        if (end) return Vec2{side.x * *end, side.y * lane.radius_px};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Route> trace_lanes(const Image& art, int lanes, std::span<const Vec2> guides) {
    if (lanes < 1 || lanes > max_lanes) throw InputError("lanes must be from 1 to " + std::to_string(max_lanes));
    const std::optional<Stadium> stadium = find_stadium(art);
    if (!stadium) return std::nullopt;
    const Gate gate = entry_gate(art, *stadium, guides);
    std::vector<Lane> order = measure_lanes(art, *stadium, lanes);
    std::optional<Vec2> spawn;
    if (!guides.empty()) {
        spawn = gate.to_local(guides.front());
        if (spawn->y > (stadium->inner_px + stadium->outer_px) / 2) std::ranges::reverse(order);
    } else if (const std::optional<double> end = run_out(art, *stadium, gate, order.front())) {
        spawn = Vec2{*end, order.front().radius_px};
    }

    Route route{.nodes = laps(stadium->half_straight_px, order), .guides = {guides.begin(), guides.end()}};
    if (spawn && spawn->x > stadium->half_straight_px + 1) {
        route.nodes.insert(route.nodes.begin(), {.at = *spawn, .width_px = order.front().width_px});
    }
    const std::optional<Vec2> exit =
        guides.size() > 1 ? gate.to_local(guides.back()) : painted_exit(art, *stadium, gate, order.back());
    if (exit) leave(route.nodes, *exit);
    for (Node& node : route.nodes) {
        node = {tidy(gate.to_art(node.at)), tidy(gate.offset(node.in)), tidy(gate.offset(node.out)),
                tidy(node.width_px), node.kind};
    }
    return route;
}

}  // namespace trackwright
