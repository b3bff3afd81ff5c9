#include "editor/routes/picking.h"

#include "runtime/geometry/box_tree.h"

namespace trackwright {
namespace {

double handicap_px(const Workspace& workspace, std::size_t route, double reach_px) {
    return route == workspace.selection.route ? 0 : reach_px / 4;
}

bool may_reach(const Cubic& cubic, Vec2 at, double reach_px) {
    Bounds bounds;
    for (const Vec2 point : {cubic.start, cubic.leaving, cubic.arriving, cubic.end}) bounds.add(point);
    return bounds.reaches(at, reach_px);
}

double nearest_t(const Cubic& cubic, Vec2 at) {
    constexpr int samples = 32;
    double best = 0.5;
    for (double span = 0.5; span > 1e-4; span /= samples / 2.0) {
        const double middle = best;
        for (int i = -samples; i <= samples; ++i) {
            const double t = std::clamp(middle + span * i / samples, 0.0, 1.0);
            if (distance(point_on(cubic, t), at) < distance(point_on(cubic, best), at)) best = t;
        }
    }
    return best;
}

}  // namespace

std::optional<std::size_t> pick_point(std::span<const Vec2> points, Vec2 at, double reach_px) {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (distance(points[i], at) > reach_px) continue;
        reach_px = distance(points[i], at);
        found = i;
    }
    return found;
}

std::optional<NodeRef> pick_node(const Workspace& workspace, Vec2 at, double reach_px) {
    const std::vector<Route>& routes = workspace.document.committed().routes;
    std::optional<NodeRef> found;
    double least = reach_px;
    for (std::size_t route = 0; route < routes.size(); ++route) {
        for (std::size_t node = 0; node < routes[route].nodes.size(); ++node) {
            const double away = distance(routes[route].nodes[node].at, at) + handicap_px(workspace, route, reach_px);
            if (away >= least) continue;
            least = away;
            found = {route, node};
        }
    }
    return found;
}

std::optional<CurvePoint> pick_curve(const Workspace& workspace, Vec2 at, double reach_px) {
    const std::vector<Route>& routes = workspace.document.committed().routes;
    std::optional<CurvePoint> found;
    double least = reach_px;
    for (std::size_t route = 0; route < routes.size(); ++route) {
        const std::vector<Node>& nodes = routes[route].nodes;
        for (std::size_t node = 0; node + 1 < nodes.size(); ++node) {
            const Cubic cubic = cubic_between(nodes[node], nodes[node + 1]);
            if (!may_reach(cubic, at, reach_px)) continue;
            const double t = nearest_t(cubic, at);
            const double away = distance(point_on(cubic, t), at) + handicap_px(workspace, route, reach_px);
            if (away >= least) continue;
            least = away;
            found = {route, static_cast<double>(node) + t, point_on(cubic, t)};
        }
    }
    return found;
}

}  // namespace trackwright
