// Makes art from any source fit for a tower or an enemy.
#pragma once

#include <span>
#include <vector>

#include "tracer/picture/image.h"

namespace trackwright {

inline constexpr int max_sprite_frames = 64;

/// When a picture has no transparency and a flat border, that colour is made transparent from the border inwards.
[[nodiscard]] Image without_flat_background(Image image);

/// How many frames a strip seems to hold: equal parts, each with a figure of about one size. 1 when it is no strip.
[[nodiscard]] int count_frames(const Image& strip);

/// Equal parts, side by side. A tall strip runs downwards, unless its figures stand side by side.
/// Throws InputError when `count` is not from 1 to `max_sprite_frames`, or the strip has fewer pixels than that.
[[nodiscard]] std::vector<Image> split_frames(const Image& strip, int count);

/// Frames of one size, side by side.
[[nodiscard]] Image join_frames(std::span<const Image> frames);

struct SpriteOptions {
    int frames = 1;       ///< In the strip. 0: count them.
    double body_px = 64;  ///< The result covers as many pixels as a disc of this diameter. 4 to 256.
};

/// Square frames of one size, with the figure's centre of mass in the middle and no more margin than that
/// needs. Frames share one scale and centre, so an animation keeps its motion. To show a figure of radius r, draw a
/// frame `2 * r * frame.width / body_px` wide. Throws InputError when nothing is visible.
[[nodiscard]] std::vector<Image> normalised_sprite(const Image& art, const SpriteOptions& options = {});

}  // namespace trackwright
