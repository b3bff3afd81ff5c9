// The small languages inside SVG's attributes. Each function throws InputError.
#pragma once

#include <string_view>
#include <vector>

#include "editor/formats/affine.h"

namespace trackwright {

/// Set apart by spaces or commas.
[[nodiscard]] std::vector<double> number_list(std::string_view text);
[[nodiscard]] std::vector<Vec2> point_list(std::string_view text);

[[nodiscard]] Affine svg_transform(std::string_view text);

/// A curve for each subpath of a `d` attribute.
[[nodiscard]] std::vector<std::vector<Node>> svg_subpaths(std::string_view data);

}  // namespace trackwright
