// Made-up input for the player, aimed by what it draws.
#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>

#include "runtime/view/player.h"

namespace trackwright {

inline constexpr Viewport desk_viewport{{{0, 0}, {1280, 720}}};

/// Where the last text that holds `words` is drawn.
inline std::optional<Vec2> place_of(const DrawList& list, std::string_view words) {
    std::optional<Vec2> place;
    for (const DrawCommand& command : list.commands) {
        if (command.kind != DrawKind::text || list.text_of(command).find(words) == std::string_view::npos) continue;
        place = Vec2{list.points_of(command)[0].x, list.points_of(command)[0].y};
    }
    return place;
}

inline testing::AssertionResult shows(const DrawList& list, std::string_view words) {
    if (place_of(list, words)) return testing::AssertionSuccess() << words << " is shown";
    return testing::AssertionFailure() << words << " is not among: " << list.bytes;
}

struct Seat {
    Player player;
    Stage stage;
    bool touch = false;

    explicit Seat(const Level& level, const RunSetup& setup = {}, const Viewport& viewport = desk_viewport)
        : player(new_player(compile_game(level), setup)), stage{viewport, fitted_camera(level.art.size(), viewport)} {}

    DrawList drawn() const {
        DrawList list;
        draw_map(list, player, stage);
        draw_hud(list, player, stage);
        return list;
    }
    Vec2 on_screen(Vec2 map_px) const { return stage.camera.origin + map_px * stage.camera.zoom; }

    void type(const std::string& keys) { handle_input(player, {.pointer = player.pointer, .keys = keys}, stage); }
    void hover(Vec2 map_px) { handle_input(player, {.pointer = on_screen(map_px)}, stage); }
    void click(Vec2 map_px) { handle_input(player, {on_screen(map_px), true, false, touch}, stage); }
    void press(std::string_view label) {
        ASSERT_TRUE(shows(drawn(), label));
        handle_input(player, {place_of(drawn(), label), true, false, touch}, stage);
    }
    void wait(int tenths) {
        for (int i = 0; i < tenths; ++i) advance(player, 0.1);
    }
};

}  // namespace trackwright
