// Paints the runtime's draw commands with ImGui.
#pragma once

#include <span>

#include "editor/ui/platform/texture.h"
#include "runtime/view/draw_list.h"

namespace trackwright {

/// A command's picture number is an index into `pictures`.
void paint_commands(ImDrawList& target, const DrawList& list, std::span<const Texture> pictures = {});

}  // namespace trackwright
