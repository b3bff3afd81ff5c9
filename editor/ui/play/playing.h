// The game in a window: the editor's playtest, and what it shares with `play`.
#pragma once

#include <functional>
#include <vector>

#include "editor/tools/tool.h"
#include "editor/ui/canvas/sprite_shelf.h"
#include "editor/ui/editor.h"
#include "runtime/view/player.h"

namespace trackwright {

/// The current ImGui window.
[[nodiscard]] Viewport window_viewport();
/// The game's keys and clicks of this frame. It takes the key.
[[nodiscard]] PlayerInput read_player_input(bool hovered, bool cancelled);
/// Adds their textures to `textures`.
[[nodiscard]] Pictures pictures_for(const Rules& rules, const Texture& art, SpriteShelf& shelf,
                                    std::vector<Texture>& textures);

/// Keeps the run to come back to, when it is the user's own.
void set_run_aside(Editor& editor);
/// Throws InputError for a level that cannot be played.
void start_playtest(Editor& editor, const RunSetup& setup = {});
void toggle_playtest(Editor& editor);
/// Plays a frame on the canvas. `draw_over_map` goes between the map and the HUD.
void draw_playtest(Editor& editor, bool has_input, const Pointer& pointer, const std::function<void()>& draw_over_map);

}  // namespace trackwright
