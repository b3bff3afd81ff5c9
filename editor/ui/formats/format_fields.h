// What the export and import dialogs share.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "editor/ui/platform/texture.h"
#include "runtime/level/level.h"

namespace trackwright {

/// Settings at the left and a preview at the right, above room for the dialog's buttons.
void settings_and_preview(const std::function<void()>& settings, const std::function<void()>& preview);

void size_fields(Coordinates& coordinates);
void direction_fields(Coordinates& coordinates);

/// Chooses among all of `routes` (an empty name) and each one. Shows nothing when there is no choice.
void route_field(std::string& name, std::span<const Route> routes);

/// Fits a map of `size` into the rest of the window, less `reserve`, and returns its scale. It is then the last item.
double map_preview(const Texture& picture, Vec2 size, float reserve = 0);

}  // namespace trackwright
