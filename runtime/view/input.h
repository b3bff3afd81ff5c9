#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/geometry/vec2.h"

namespace trackwright {

inline constexpr char escape_key = '\x1b';
inline constexpr char enter_key = '\n';

/// Every key that play uses. docs/playing.md says what they do.
inline constexpr std::string_view player_keys = "1234567890 ndfhlmprstuqwe\n\x1b";

/// What happened since the last frame. Places are in screen pixels.
struct PlayerInput {
    std::optional<Vec2> pointer;  ///< Empty when it is outside the viewport, or over something of the host's.
    bool clicked = false;         ///< The main button went down, or a finger tapped.
    bool cancelled = false;       ///< A click of the other button.
    bool touch = false;           ///< A finger cannot hover, so its first tap on the map only shows what a second does.
    std::string keys;             ///< Pressed without Ctrl or Alt, in lower case.
};

}  // namespace trackwright
