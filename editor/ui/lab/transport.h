// The strip under the canvas during a playtest: the timeline, stepping and speed.
#pragma once

#include "editor/ui/editor.h"

namespace trackwright {

/// Before `dp`.
inline constexpr double transport_height = 46;

/// Fills the current ImGui window. There must be a playtest.
void draw_transport(Editor& editor);

}  // namespace trackwright
