#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/files/file_stamp.h"
#include "editor/ui/platform/texture.h"
#include "runtime/rules/look.h"
#include "runtime/view/stage.h"

namespace trackwright {

/// Users' sprites as textures, each loaded when it is first asked for and again when its file changes.
class SpriteShelf {
public:
    /// Adds the look's texture to `pictures`, for `paint_commands`. Without a readable sprite the shape is drawn.
    Sprite sprite_of(const Look& look, std::vector<Texture>& pictures);
    /// In the current ImGui window, facing right. `cycle` is as for a Pose.
    void paint(const Look& look, Vec2 at, double radius, double cycle = 0);

private:
    struct Entry {
        std::optional<FileStamp> stamp;
        Texture texture;
        Vec2 size;
    };
    std::map<std::pair<std::string, int>, Entry> entries_;
};

}  // namespace trackwright
