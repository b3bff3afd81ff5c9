// Scenery seen from above and a little in front, lit from the top left. Each thing fills about the pen's unit disc.
#pragma once

#include "tracer/paint/chance.h"
#include "tracer/paint/theme.h"

namespace trackwright::raster {

struct Brush {
    Pen pen;
    const Theme& theme;
    Dice& dice;
};

inline constexpr Rgb snow_white = rgb(0xfafdff);
inline constexpr Rgb snow_shade = rgb(0xcfe0f2);
inline constexpr Rgb timber = rgb(0x7a5236);

void draw_prop(Prop kind, const Brush& brush);
void draw_trim(Trim kind, const Brush& brush);
void draw_pad(const Brush& brush);
void draw_leaf(const Pen& pen, Vec2 stalk, Vec2 tip, Rgb colour);
void draw_bloom(const Pen& pen, Rgb petals);

void draw_tree(const Brush& brush, const Tones& leaves);
void draw_bush(const Brush& brush);
void draw_pine(const Brush& brush);
void draw_palm(const Brush& brush);
void draw_cactus(const Brush& brush);
void draw_boulder(const Brush& brush);
void draw_hut(const Brush& brush);
void draw_keep(const Brush& brush);
void draw_cave(const Brush& brush);

}  // namespace trackwright::raster
