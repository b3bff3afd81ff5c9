#include "editor/ui/platform/keys.h"

namespace trackwright {
namespace {

struct Keyboard {
    std::string pressed;
    bool typing = false;
    bool held_back = false;
    bool space_down = false;
};

Keyboard& keyboard() {
    static Keyboard state;
    return state;
}

}  // namespace

bool take_key(std::string_view name) { return !keyboard().typing && take_key_while_typing(name); }

bool take_key_while_typing(std::string_view name) {
    if (keyboard().held_back || name.empty() || keyboard().pressed != name) return false;
    keyboard().pressed.clear();
    return true;
}

std::string pressed_key() { return keyboard().typing || keyboard().held_back ? "" : keyboard().pressed; }

bool space_is_down() { return keyboard().space_down && !keyboard().typing; }

void set_pressed_key(std::string name, bool typing) {
    keyboard().pressed = std::move(name);
    keyboard().typing = typing;
}

void set_space_down(bool down) { keyboard().space_down = down; }
void hold_back_keys(bool held) { keyboard().held_back = held; }

}  // namespace trackwright
