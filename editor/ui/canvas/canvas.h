#pragma once

#include <memory>
#include <optional>

#include "editor/ui/editor.h"
#include "editor/ui/platform/texture.h"
#include "runtime/view/draw_list.h"

namespace trackwright {

/// Marks where `go_to` went.
struct Beacon {
    Vec2 at;
    double shown_s = 0;
};

struct Canvas {
    std::shared_ptr<const Image> uploaded;
    Texture art;
    std::optional<Beacon> beacon;
};

/// Fills the current ImGui window with the map.
void draw_canvas(Editor& editor);

}  // namespace trackwright
