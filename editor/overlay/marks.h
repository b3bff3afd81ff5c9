// The marks that the editor draws over the art. Each has a dark casing, so it shows on any picture, and marks that mean
// different things differ in shape as well as in colour.
#pragma once

#include <set>
#include <span>
#include <string_view>

#include "editor/model/colours.h"
#include "editor/model/workspace.h"
#include "runtime/view/draw_list.h"

namespace trackwright {

inline constexpr Colour casing = colour::with_opacity(colour::backdrop, 0.75);

[[nodiscard]] inline Colour route_colour(std::size_t route) { return colour::series[route % colour::series.size()]; }
[[nodiscard]] inline double pad_radius_px(const Level& level) { return level.ground.grid.cell_px * 0.42; }

/// Places, and lengths named `_px`, are the map's. Other lengths are as on an ordinary display, whatever the zoom.
struct Marks {
    DrawList& list;
    const View& view;

    bool shows(Vec2 at) const;

    void line(std::span<const Vec2> points, double thickness, Colour ink) const;
    void cased_line(std::span<const Vec2> points, Colour ink, double thickness = 2.5) const;
    /// Arrowheads along a line, to show its direction.
    void arrows(std::span<const Vec2> points, Colour ink) const;
    /// Bars across a line.
    void hatching(std::span<const Vec2> points, Colour ink) const;
    void cased_ring(Vec2 at, double radius_px, Colour ink) const;

    void pin(Vec2 at, Colour ink, std::string_view text) const;
    void spawn(Vec2 at) const;
    void exit(Vec2 at) const;
    /// Behind what the pointer would grab.
    void halo(Vec2 at) const;

    void nodes(std::span<const Route> routes, const std::set<NodeRef>& selected) const;
    void handle(Vec2 node, Vec2 tip) const;
    /// Where a double click would add a node.
    void insertion(Vec2 at) const;
    void marquee(Vec2 low, Vec2 high) const;
};

}  // namespace trackwright
