#pragma once

#include <memory>
#include <optional>

#include "editor/overlay/level_overlay.h"
#include "editor/ui/canvas/sprite_shelf.h"
#include "editor/ui/editor.h"
#include "editor/ui/platform/texture.h"

namespace trackwright {

/// Marks where `go_to` went.
struct Beacon {
    Vec2 at;
    double shown_s = 0;
};

struct Canvas {
    bool shows_cells = true;
    bool shows_routes = true;
    bool edits_in_play = false;  ///< The pointer works a tool, and not the game.
    Texture stage;               ///< A stage of the tracing, shown in place of the art.
    std::optional<Beacon> beacon;

    std::shared_ptr<const Image> uploaded;
    Texture art;
    SpriteShelf sprites;
    Cached<LevelShapes> shapes;
    DrawList commands;
    Vec2 pointer_at{-1, -1};  ///< On the map, when it was last in the window.
    bool panning = false;
    bool holding = false;  ///< The main button went down on the map, for the tool.
};

/// Fills the current ImGui window with the map and its tools.
void draw_canvas(Editor& editor);

/// Each fills the current ImGui window.
void draw_tool_strip(Editor& editor);
void draw_tool_options(Editor& editor);

/// Cards for whatever awaits the user's word, and for work under way, stacked down from `top`.
void draw_offers(Editor& editor, Vec2 top, double room);

[[nodiscard]] const LevelShapes& shown_shapes(Editor& editor);

}  // namespace trackwright
