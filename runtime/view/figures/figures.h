// Enemies and towers, seen from above. Any shape can be either.
#pragma once

#include "runtime/view/figures/pen.h"
#include "runtime/view/stage.h"

namespace trackwright {

struct Pose {
    double cycle = 0;   ///< Strides walked, or for a tower that stands, seconds.
    double recoil = 0;  ///< 1 as it fires, falling to 0.
    int tier = 0;       ///< Upgrades bought.
};

/// A look made ready to draw.
struct Costume {
    const Look* look = nullptr;
    Colour colour = 0;
    Sprite sprite;
};

/// `sprites` is a list from `Pictures`.
[[nodiscard]] Costume costume_of(const Look& look, const std::vector<Sprite>& sprites, std::size_t type);

/// The sprite, or else the shape, facing the way that the pen does.
void draw_figure(const Pen& pen, const Costume& costume, const Pose& pose = {});

/// The two halves of `Shape`.
void draw_creature(const Pen& pen, Shape shape, Colour colour, const Pose& pose);
void draw_building(const Pen& pen, Shape shape, Colour colour, const Pose& pose);

}  // namespace trackwright
