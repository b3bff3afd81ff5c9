#include <iostream>

#include "editor/ui/canvas/painter.h"
#include "editor/ui/launch.h"
#include "editor/ui/play/playing.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/base/input_error.h"
#include "runtime/play/arcade_files.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

/// A campaign holds every level's art at once.
constexpr int max_campaign_art_px = 2560;

Texture art_of(const Level& level, bool in_campaign) {
    if (level.art.path.empty()) return {};
    try {
        const Image art = load_image(level.art.path);
        return in_campaign ? Texture(shrunk_to_fit(art, max_campaign_art_px)) : Texture(art);
    } catch (const InputError& error) {
        std::cerr << "warning: " << error.what() << "; a plain map is shown in its place\n";
        return {};
    }
}

}  // namespace

void run_player(const std::filesystem::path& file) {
    Arcade arcade = load_arcade(file);
    Window window("Trackwright");
    window.set_title((arcade.name.empty() ? arcade.levels.front().name : arcade.name) + " - Trackwright");
    SpriteShelf shelf;
    std::vector<Texture> textures;
    DrawList commands;
    std::size_t loaded = 0;
    while (!window.take_close_request() && !take_key("Ctrl+Q")) {
        if (!window.wait(1)) continue;
        if (loaded < arcade.levels.size()) {  // One a frame, so that the list shows at once.
            ArcadeLevel& next = arcade.levels[loaded++];
            next.pictures =
                pictures_for(next.game->rules(), art_of(next.game->level, arcade.levels.size() > 1), shelf, textures);
        }
        window.begin_frame();
        const Viewport viewport{{{}, vec(ImGui::GetIO().DisplaySize)}, display_density()};
        const PlayerInput input =
            read_player_input(ImGui::IsMousePosValid(), ImGui::IsMouseClicked(ImGuiMouseButton_Right));
        keep_news(arcade, update_arcade(arcade, input, viewport, ImGui::GetIO().DeltaTime));
        commands.clear();
        draw_arcade(commands, arcade, viewport);
        paint_commands(*ImGui::GetBackgroundDrawList(), commands, textures);
        const bool at_rest = (arcade.in_menu || arcade.player.paused) && arcade.player.notice.left_s <= 0;
        if (!at_rest || loaded < arcade.levels.size()) redraw_in();
        window.end_frame();
    }
    keep_news(arcade, leave_run(arcade));
}

}  // namespace trackwright
