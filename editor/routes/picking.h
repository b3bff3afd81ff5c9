// What lies under the pointer. The selected route wins where several are equally near.
#pragma once

#include <optional>
#include <span>

#include "editor/model/workspace.h"

namespace trackwright {

struct CurvePoint {
    std::size_t route = 0;
    double parameter = 0;  ///< A node's index, plus t towards the next.
    Vec2 at;
};

/// The nearest of `points` within reach.
[[nodiscard]] std::optional<std::size_t> pick_point(std::span<const Vec2> points, Vec2 at, double reach_px);
[[nodiscard]] std::optional<NodeRef> pick_node(const Workspace& workspace, Vec2 at, double reach_px);
[[nodiscard]] std::optional<CurvePoint> pick_curve(const Workspace& workspace, Vec2 at, double reach_px);

}  // namespace trackwright
