#include "editor/ui/platform/input_queue.h"

#include <cfloat>
#include <string>

#include "editor/ui/platform/gl.h"
#include "editor/ui/platform/imgui_versions.h"
#include "editor/ui/platform/keys.h"

namespace trackwright {
namespace {

using Kind = InputEvent::Kind;

int frames_to_wait = 0;

InputQueue& queue_of(GLFWwindow* window) { return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window)); }

/// GLFW names keys by their place on a US keyboard. Shortcuts should follow the letters printed on this one.
int key_in_layout(int key) {
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return key;
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return key;
    if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    const char* printed = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
    if (printed == nullptr || printed[0] <= ' ' || printed[0] > 'z') return key;
    if (printed[0] == '+') return GLFW_KEY_EQUAL;
    return printed[0] >= 'a' ? printed[0] - 'a' + GLFW_KEY_A : printed[0];
}

std::string bare_key_name(int key) {
    if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) return {static_cast<char>(key)};
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return std::to_string(key - GLFW_KEY_KP_0);
    switch (key) {
        case GLFW_KEY_SPACE: return "Space";
        case GLFW_KEY_ESCAPE: return "Escape";
        case GLFW_KEY_ENTER: return "Enter";
        case GLFW_KEY_TAB: return "Tab";
        case GLFW_KEY_BACKSPACE: return "Backspace";
        case GLFW_KEY_INSERT: return "Insert";
        case GLFW_KEY_DELETE: return "Delete";
        case GLFW_KEY_LEFT: return "Left";
        case GLFW_KEY_RIGHT: return "Right";
        case GLFW_KEY_UP: return "Up";
        case GLFW_KEY_DOWN: return "Down";
        case GLFW_KEY_PAGE_UP: return "PageUp";
        case GLFW_KEY_PAGE_DOWN: return "PageDown";
        case GLFW_KEY_HOME: return "Home";
        case GLFW_KEY_END: return "End";
        default: return "";
    }
}

std::string key_name(int key, int modifiers) {
    const std::string bare = bare_key_name(key);
    if (bare.empty()) return "";
    const auto prefix = [&](int modifier, const char* text) {
        return std::string((modifiers & modifier) != 0 ? text : "");
    };
    return prefix(GLFW_MOD_CONTROL, "Ctrl+") + prefix(GLFW_MOD_ALT, "Alt+") + prefix(GLFW_MOD_SHIFT, "Shift+") + bare;
}

/// X11 reports the modifiers from before an event, which is wrong for a modifier's own key.
int modifiers_after(int key, int action, int modifiers) {
    const int own = key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL ? GLFW_MOD_CONTROL
                    : key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT   ? GLFW_MOD_SHIFT
                    : key == GLFW_KEY_LEFT_ALT                                    ? GLFW_MOD_ALT
                                                                                  : 0;
    return action == GLFW_RELEASE ? modifiers & ~own : modifiers | own;
}

void on_move(GLFWwindow* window, double x, double y) {
    int width = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &width, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    const double scale = width > 0 ? static_cast<double>(pixels) / width : 1;
    queue_of(window).events.push_back({Kind::move, {static_cast<float>(x * scale), static_cast<float>(y * scale)}});
}

void on_enter(GLFWwindow* window, int entered) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    const bool dragging = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS ||
                          glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_MIDDLE) == GLFW_PRESS;
    if (entered == GLFW_TRUE)
        on_move(window, x, y);
    else if (!dragging)
        queue_of(window).events.push_back({Kind::move, {-FLT_MAX, -FLT_MAX}});
}

void feed_key_event(const InputEvent& event, bool typing) {
    const bool down = event.action != GLFW_RELEASE;
    feed_modifiers(event.modifiers);
    feed_key(event.code, down);
    if (event.code == GLFW_KEY_SPACE) set_space_down(down);
    if (down) set_pressed_key(key_name(event.code, event.modifiers), typing);
}

/// A text field keeps its keys, and hands over its text only when it is left. Saving, playing and quitting
/// should still work, and with that text.
void finish_typing_before_a_shortcut(InputQueue& queue) {
    InputEvent& next = queue.events.front();
    if (next.kind != Kind::key || next.action != GLFW_PRESS) return;
    const std::string name = key_name(next.code, next.modifiers);
    if (name != "Ctrl+S" && name != "Ctrl+Shift+S" && name != "F5" && name != "Ctrl+Q") return;
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    next.action = GLFW_REPEAT;  // So that it comes here only once.
    const InputEvent release{Kind::key, {}, GLFW_KEY_ENTER, GLFW_RELEASE};
    queue.events.insert(queue.events.begin(), {{Kind::key, {}, GLFW_KEY_ENTER, GLFW_PRESS}, release, release});
}

}  // namespace

void listen(GLFWwindow* window, InputQueue& queue) {
    glfwSetWindowUserPointer(window, &queue);
    glfwSetCursorPosCallback(window, on_move);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetScrollCallback(window, [](GLFWwindow* in, double x, double y) {
        queue_of(in).events.push_back({Kind::wheel, {static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* in, int button, int action, int modifiers) {
        if (button < ImGuiMouseButton_COUNT)
            queue_of(in).events.push_back({Kind::button, {}, button, action, modifiers});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* in, int key, int /*scancode*/, int action, int modifiers) {
        queue_of(in).events.push_back(
            {Kind::key, {}, key_in_layout(key), action, modifiers_after(key, action, modifiers)});
    });
    glfwSetCharCallback(window, [](GLFWwindow* in, unsigned character) {
        queue_of(in).events.push_back({Kind::character, {}, static_cast<int>(character)});
    });
    glfwSetDropCallback(window, [](GLFWwindow* in, int count, const char** paths) {
        queue_of(in).dropped_files.assign(paths, paths + count);
        queue_of(in).exposed = true;
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* in) { queue_of(in).exposed = true; });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* in, int, int) { queue_of(in).exposed = true; });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* in) { queue_of(in).exposed = true; });
}

void let_focus_settle() { frames_to_wait = 5; }

void feed_one_frame(InputQueue& queue) {
    const bool typing = ImGui::GetIO().WantTextInput;
    set_pressed_key("", typing);
    if (frames_to_wait > 0) {
        --frames_to_wait;
        return;
    }
    if (queue.events.empty()) return;
    if (typing) finish_typing_before_a_shortcut(queue);
    const Kind kind = queue.events.front().kind;
    bool more = true;
    while (more) {
        const InputEvent event = queue.events.front();
        queue.events.pop_front();
        switch (event.kind) {
            case Kind::move: feed_pointer(event.amount); break;
            case Kind::wheel: feed_wheel(event.amount); break;
            case Kind::key: feed_key_event(event, typing); break;
            case Kind::character: ImGui::GetIO().AddInputCharacter(static_cast<unsigned>(event.code)); break;
            case Kind::button:
                feed_modifiers(event.modifiers);
                feed_button(event.code, event.action == GLFW_PRESS);
                break;
        }
        // Moves and turns add up, and a key brings its text. All else gets a frame to itself.
        const Kind joins = kind == Kind::key ? Kind::character : kind;
        more = kind != Kind::button && !queue.events.empty() && queue.events.front().kind == joins;
    }
}

}  // namespace trackwright
