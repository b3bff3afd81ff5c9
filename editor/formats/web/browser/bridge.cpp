// The WebAssembly module's exports. `Engine` in engine.js is their other half.
// The page writes text to the inbox before a call. Text that a call returns lasts until the next.
#include <cstddef>
#include <string>

#include "runtime/base/input_error.h"
#include "runtime/play/arcade.h"
#include "runtime/sim/snapshot.h"

namespace trackwright {
namespace {

static_assert(sizeof(DrawCommand) == 11 * sizeof(std::uint32_t), "painter.js reads commands by their layout");

struct Frame {
    const DrawCommand* commands = nullptr;
    std::size_t command_count = 0;
    const DrawPoint* points = nullptr;
    const char* bytes = nullptr;
};

struct Page {
    std::string inbox;
    std::string outbox;
    std::string records;
    std::string today;
    Arcade arcade;
    Viewport viewport;
    PlayerInput input;
    ArcadeNews news;
    DrawList list;
    Frame frame;
};

Page& page() {
    static Page only;
    return only;
}

const char* send(std::string text) { return (page().outbox = std::move(text)).c_str(); }

/// What `action` returns, or the message of what it throws.
template <class Action>
const char* send_result(Action action) {
    try {
        return send(action());
    } catch (const InputError& error) {
        return send(error.what());
    }
}

}  // namespace

extern "C" {

char* browser_inbox(std::size_t size) {
    page().inbox.resize(size);
    return page().inbox.data();
}

void browser_set_records() { page().records = page().inbox; }
void browser_set_today() { page().today = page().inbox; }

/// Of a playlist. Returns why not, or nothing.
const char* browser_open() {
    return send_result([] {
        page().arcade = open_arcade(parse_playlist(page().inbox), parse_records(page().records), page().today);
        return "";
    });
}

void browser_resize(double width, double height, double density) { page().viewport = {{{}, {width, height}}, density}; }

void browser_point(bool present, double x, double y, bool touch) {
    page().input.pointer = present ? std::optional(Vec2{x, y}) : std::nullopt;
    page().input.touch = touch;
}

bool browser_uses_key(char key) { return player_keys.find(key) != std::string_view::npos; }

/// With the keys pressed in the inbox.
void browser_update(double elapsed_s, bool clicked, bool cancelled) {
    Page& self = page();
    self.input = {self.input.pointer, clicked, cancelled, self.input.touch, self.inbox};
    self.news = update_arcade(self.arcade, self.input, self.viewport, elapsed_s);
}

void browser_leave() { page().news = leave_run(page().arcade); }
const char* browser_new_record() { return send(page().news.finished ? record_line(*page().news.finished) : ""); }
const char* browser_new_replay() { return send(page().news.replay ? replay_text(*page().news.replay) : ""); }
void browser_notify(bool bad) { show_notice(page().arcade.player, page().inbox, bad); }
const char* browser_level_name() { return send(page().arcade.levels[page().arcade.current].name); }

const Frame* browser_draw() {
    DrawList& list = page().list;
    list.clear();
    draw_arcade(list, page().arcade, page().viewport);
    return &(page().frame = {list.commands.data(), list.commands.size(), list.points.data(), list.bytes.data()});
}

/// Plays a replay on the open level, unseen. Returns the state hash at its end, or why not.
const char* browser_replay_hash() {
    return send_result(
        [] { return state_hash_text(run_replay(page().arcade.player.world.game, parse_replay(page().inbox)).world); });
}

}  // extern "C"
}  // namespace trackwright
