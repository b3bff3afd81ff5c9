// Cards that float over the map.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/model/workspace.h"

namespace trackwright {

/// A rounded box in the current window. `draw` starts at its padded corner. Unless it `has_controls`, the pointer goes
/// through it to the map.
void floating_card(const char* id, Vec2 corner, Vec2 size, Vec2 padding, bool has_controls,
                   const std::function<void()>& draw);

struct CardResult {
    int pressed = -1;  ///< Of the buttons.
    bool dismissed = false;
    double height = 0;
};
/// A message with buttons, centred on `at`: under it when `anchor_y` is 0, and over it when that is 1.
CardResult message_card(const char* id, const Message& message, const std::vector<std::string>& buttons,
                        bool dismissable, Vec2 at, double anchor_y, double room);

/// The workspace's messages, stacked upwards from `foot`. It ages them too.
void draw_messages(Workspace& workspace, Vec2 foot, double room);

}  // namespace trackwright
