#include "editor/ui/platform/window.h"

#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <future>
#include <limits>
#include <utility>

#include "editor/model/background.h"
#include "editor/ui/platform/gl.h"
#include "editor/ui/platform/imgui_versions.h"
#include "editor/ui/platform/input_queue.h"
#include "editor/ui/platform/texture.h"
#include "editor/ui/widgets/theme.h"
#include "runtime/base/input_error.h"

namespace trackwright {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
/// ImGui sizes a popup or a table in one frame and shows it in the next.
constexpr int settling_frames = 3;
/// For drivers that do not wait for the screen.
constexpr double min_animation_interval_s = 1.0 / 150;

double redraw_at_s = never;
std::atomic<bool> woken = false;

[[noreturn]] void refuse(const std::string& cause) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string message = cause + (detail != nullptr ? std::string(" (") + detail + ")" : "") +
                                ". The other commands work without a window: see trackwright --help";
    glfwTerminate();
    throw InputError(message);
}

/// The display's own, unless the user has chosen another.
float wanted_density(float density) {
    if (const char* chosen = std::getenv("TRACKWRIGHT_SCALE")) density = std::strtof(chosen, nullptr);
    return density >= 0.75F ? std::min(density, 4.0F) : 1;
}

float density_of(GLFWwindow* window) {
    float density = 1;
    glfwGetWindowContentScale(window, &density, nullptr);
    return wanted_density(density);
}

float first_density() {
    float density = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) glfwGetMonitorContentScale(monitor, &density, nullptr);
    return wanted_density(density);
}

GLFWwindow* open_window(const std::string& title, float density) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "trackwright");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "trackwright");
    int width = 1600;
    int height = 960;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        int room_across = 0;
        int room_down = 0;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_across, &room_down);
        width = std::min(room_across, static_cast<int>(static_cast<float>(width) * density));
        height = std::min(room_down, static_cast<int>(static_cast<float>(height) * density));
    }
    GLFWwindow* window = glfwCreateWindow(width, height, title.c_str(), nullptr, nullptr);
    if (window == nullptr) refuse("cannot open a window with OpenGL 3.2");
    glfwSetWindowSizeLimits(window, 900, 560, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

int cursor_shape(ImGuiMouseCursor cursor) {
    switch (cursor) {
        case ImGuiMouseCursor_TextInput: return GLFW_IBEAM_CURSOR;
        case ImGuiMouseCursor_ResizeEW: return GLFW_HRESIZE_CURSOR;
        case ImGuiMouseCursor_ResizeNS: return GLFW_VRESIZE_CURSOR;
        case ImGuiMouseCursor_Hand:
        case ImGuiMouseCursor_ResizeAll: return GLFW_HAND_CURSOR;
        default: return GLFW_ARROW_CURSOR;
    }
}

}  // namespace

struct Window::State {
    GLFWwindow* window = nullptr;
    InputQueue input;
    std::string title;
    float density = 0;
    double frame_at_s = 0;
    int frames_due = 0;
    ImGuiMouseCursor cursor = ImGuiMouseCursor_Arrow;
    std::array<GLFWcursor*, ImGuiMouseCursor_COUNT> cursors{};
};

void redraw_in(double seconds) { redraw_at_s = std::min(redraw_at_s, glfwGetTime() + seconds); }

Window::Window(const std::string& title) : state_(std::make_unique<State>()) {
    if (glfwInit() == GLFW_FALSE) refuse("there is no display to open a window on");
    ImGui::CreateContext();
    state_->density = first_density();
    // Drawing the glyphs takes about as long as starting the graphics driver, and needs nothing from it.
    std::future<void> themed = std::async(std::launch::async, apply_theme, state_->density);
    state_->window = open_window(title, state_->density);
    themed.get();
    listen(state_->window, state_->input);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // Blinking would keep the processor awake.
    io.ConfigDragClickToInputText = true;
    set_up_input([] { return glfwGetClipboardString(nullptr); },
                 [](const char* text) { glfwSetClipboardString(nullptr, text); });
    ImGui_ImplOpenGL3_Init("#version 150");
    set_window_waker([] {
        woken = true;
        glfwPostEmptyEvent();
    });
}

Window::~Window() {
    set_window_waker(nullptr);
    delete_dropped_textures();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

bool Window::wait(double at_most_s) {
    State& state = *state_;
    const double give_up_at_s = glfwGetTime() + at_most_s;
    glfwPollEvents();
    while (true) {
        const bool stirred = woken.exchange(false) || std::exchange(state.input.exposed, false);
        if (stirred || !state.input.events.empty()) state.frames_due = settling_frames;
        if (state.frames_due > 0) return true;
        const bool hidden = glfwGetWindowAttrib(state.window, GLFW_ICONIFIED) == GLFW_TRUE;
        const double due_at_s = hidden ? never : std::max(redraw_at_s, state.frame_at_s + min_animation_interval_s);
        const double now_s = glfwGetTime();
        if (now_s >= due_at_s || now_s >= give_up_at_s) return now_s >= due_at_s;
        glfwWaitEventsTimeout(std::min(due_at_s, give_up_at_s) - now_s);
    }
}

void Window::begin_frame() {
    State& state = *state_;
    if (const float density = density_of(state.window); density != state.density) {
        state.density = density;
        apply_theme(density);
        upload_fonts();
    }
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(state.window, &width, &height);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    const double now_s = glfwGetTime();
    io.DeltaTime = static_cast<float>(std::max(now_s - std::exchange(state.frame_at_s, now_s), 1e-5));
    redraw_at_s = never;
    state.frames_due = std::max(state.frames_due - 1, 0);
    feed_one_frame(state.input);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Window::end_frame() {
    State& state = *state_;
    ImGui::Render();
    const ImGuiMouseCursor cursor = std::max<ImGuiMouseCursor>(ImGui::GetMouseCursor(), ImGuiMouseCursor_Arrow);
    if (std::exchange(state.cursor, cursor) != cursor) {
        GLFWcursor*& made = state.cursors[static_cast<std::size_t>(cursor)];
        if (made == nullptr) made = glfwCreateStandardCursor(cursor_shape(cursor));
        glfwSetCursor(state.window, made);
    }
    if (!state.input.events.empty()) return;  // Catch up with the user before painting.
    GL_CALL(glClear)(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(state.window);
    delete_dropped_textures();
}

void Window::set_title(const std::string& title) {
    if (std::exchange(state_->title, title) != title) glfwSetWindowTitle(state_->window, title.c_str());
}

bool Window::take_close_request() {
    const bool requested = glfwWindowShouldClose(state_->window) == GLFW_TRUE;
    glfwSetWindowShouldClose(state_->window, GLFW_FALSE);
    return requested;
}

std::vector<std::filesystem::path> Window::take_dropped_files() {
    // Once the pointer has caught up, so that the panel under it is known.
    if (!state_->input.events.empty()) return {};
    return std::exchange(state_->input.dropped_files, {});
}

}  // namespace trackwright
