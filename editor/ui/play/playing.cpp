#include "editor/ui/play/playing.h"

#include "editor/formats/plain_text.h"
#include "editor/model/playtest.h"
#include "editor/ui/canvas/painter.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/base/input_error.h"

namespace trackwright {
namespace {

char game_key(std::string_view name) {
    if (name.size() == 1) return lower_case(name.front());
    return name == "Space" ? ' ' : name == "Enter" ? enter_key : name == "Escape" ? escape_key : '\0';
}

}  // namespace

Viewport window_viewport() { return {{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())}, display_density()}; }

PlayerInput read_player_input(bool hovered, bool cancelled) {
    PlayerInput input{.clicked = hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left), .cancelled = cancelled};
    if (hovered) input.pointer = vec(ImGui::GetMousePos());
    const std::string name = pressed_key();
    const char key = game_key(name);
    if (is_one_of(key, player_keys) && take_key(name)) input.keys = key;
    return input;
}

Pictures pictures_for(const Rules& rules, const Texture& art, SpriteShelf& shelf, std::vector<Texture>& textures) {
    Pictures pictures;
    if (art) {
        pictures.art = static_cast<int>(textures.size());
        textures.push_back(art);
    }
    for (const EnemyType& enemy : rules.enemies) pictures.enemies.push_back(shelf.sprite_of(enemy.look, textures));
    for (const TowerType& tower : rules.towers) pictures.towers.push_back(shelf.sprite_of(tower.look, textures));
    return pictures;
}

void set_run_aside(Editor& editor) {
    std::optional<Cue> own = editor.playtest ? editor.playtest->own_run() : std::nullopt;
    if (own) editor.shell->run_aside = std::make_shared<const Cue>(std::move(*own));
}

void start_playtest(Editor& editor, const RunSetup& setup) {
    set_run_aside(editor);
    editor.shell->canvas.edits_in_play = false;
    editor.document.commit();
    // Someone who presses Play straight after dropping a picture means to play its route.
    if (editor.level().routes.empty() && editor.shell->toolbox->tracing.requested())
        editor.shell->toolbox->tracing.finish(editor);
    editor.messages.clear();  // Before a refusal, so that only the newest shows.
    editor.playtest = naming("Cannot play yet", [&] { return std::make_unique<Playtest>(editor.document, setup); });
}

void toggle_playtest(Editor& editor) {
    if (!editor.playtest) return start_playtest(editor);
    set_run_aside(editor);
    editor.playtest.reset();
}

void draw_playtest(Editor& editor, bool has_input, const Pointer& pointer, const std::function<void()>& draw_over_map) {
    Canvas& canvas = editor.shell->canvas;
    editor.playtest->follow(editor);
    Player& player = editor.playtest->player;
    std::vector<Texture> textures;
    const Stage stage{window_viewport(),
                      {editor.view.origin, editor.view.zoom},
                      pictures_for(player.world.game->rules(), canvas.art, canvas.sprites, textures)};
    handle_input(player, has_input ? read_player_input(pointer.inside, pointer.right_clicked) : PlayerInput{}, stage);
    // Time that passed while no frames were drawn is not owed to the game.
    editor.playtest->run_for(editor.playtest->was_moving ? ImGui::GetIO().DeltaTime : 0);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    canvas.commands.clear();
    draw_map(canvas.commands, player, stage, !canvas.art);
    paint_commands(list, canvas.commands, textures);
    draw_over_map();
    canvas.commands.clear();
    draw_hud(canvas.commands, player, stage);
    paint_commands(list, canvas.commands, textures);
    editor.playtest->was_moving = editor.playtest->is_moving();
    if (editor.playtest->was_moving) redraw_in();
}

}  // namespace trackwright
