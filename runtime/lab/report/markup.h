#pragma once

#include <string>
#include <string_view>

#include "runtime/view/draw_list.h"

namespace trackwright {

/// `text` as it must be written in HTML or SVG to stay text, between tags or within quotes.
[[nodiscard]] std::string markup_text(std::string_view text);

/// "#rrggbbaa".
[[nodiscard]] std::string css_colour(Colour colour);

/// The discs, rings, lines, rectangles and text of `list` as an inline drawing, over the picture at `picture_url`.
[[nodiscard]] std::string inline_svg(const DrawList& list, Vec2 size, std::string_view title,
                                     std::string_view picture_url = {});

}  // namespace trackwright
