// What a host tells the view: where to draw, and which pictures it holds.
#pragma once

#include <vector>

#include "runtime/view/draw_list.h"

namespace trackwright {

/// The host clips its painting to `box`.
struct Viewport {
    Box box;
    double density = 1;  ///< Screen pixels to a CSS pixel.
};

/// A point of the map's picture is on screen at `origin + point * zoom`.
struct Camera {
    Vec2 origin;
    double zoom = 1;
};

inline constexpr int no_picture = -1;

/// A user's picture of a tower or an enemy, with `Look::frames` frames side by side, facing `Look::facing_deg`.
/// `load_sprite_sheet` in the tracer makes one.
struct Sprite {
    int picture = no_picture;  ///< Without one, the look's shape is drawn.
    Vec2 size{2, 2};           ///< Of a frame, on a figure of radius 1.
};

/// The numbers are the host's own, and come back in `DrawCommand::picture`.
struct Pictures {
    int art = no_picture;         ///< Without it, a plain map is drawn.
    std::vector<Sprite> enemies;  ///< In step with the rules' lists. They may be short or empty.
    std::vector<Sprite> towers;
};

struct Stage {
    Viewport viewport;
    Camera camera;
    Pictures pictures;
};

}  // namespace trackwright
