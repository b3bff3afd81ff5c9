#pragma once

#include <string>
#include <string_view>

namespace trackwright {

/// For files embedded in a page or a drawing.
[[nodiscard]] std::string base64(std::string_view bytes);

}  // namespace trackwright
