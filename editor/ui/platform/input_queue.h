// Input waits here and reaches ImGui one press at a time, so nothing is lost or reordered when a frame is slow.
#pragma once

#include <imgui.h>

#include <deque>
#include <filesystem>
#include <vector>

struct GLFWwindow;

namespace trackwright {

struct InputEvent {
    enum class Kind { move, wheel, button, key, character };
    Kind kind = Kind::move;
    ImVec2 amount;  ///< Where the pointer is, or how far the wheel turned.
    int code = 0;
    int action = 0;
    int modifiers = 0;
};

struct InputQueue {
    std::deque<InputEvent> events;
    std::vector<std::filesystem::path> dropped_files;
    bool exposed = true;  ///< The window needs painting again.
};

/// `queue` must outlive the window's events.
void listen(GLFWwindow* window, InputQueue& queue);

/// Keeps input waiting while ImGui moves the focus, so that quick typing reaches a dialog that is just opening.
void let_focus_settle();

/// Before ImGui::NewFrame.
void feed_one_frame(InputQueue& queue);

}  // namespace trackwright
