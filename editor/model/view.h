#pragma once

#include "runtime/geometry/vec2.h"

namespace trackwright {

/// Which part of the map the canvas shows, and where the canvas is on screen.
struct View {
    Vec2 corner;  ///< Of the canvas, in screen pixels.
    Vec2 size{800, 520};
    double density = 1;  ///< Screen pixels to a pixel of an ordinary display.

    Vec2 origin;  ///< Where the map's top left corner is on screen.
    double zoom = 1;
    bool fitted = true;  ///< The whole map stays in view as the canvas changes size.

    Vec2 to_screen(Vec2 on_map) const { return origin + on_map * zoom; }
    Vec2 to_map(Vec2 on_screen) const { return (on_screen - origin) / zoom; }

    /// Shows all from `low` to `high` on the map, with a margin.
    void fit(Vec2 low, Vec2 high);
    void pan(Vec2 screen_offset);
    /// What is at `on_screen` stays there.
    void zoom_about(Vec2 on_screen, double factor);
    void centre_on(Vec2 on_map);
    bool operator==(const View&) const = default;
};

}  // namespace trackwright
