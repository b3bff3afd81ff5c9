#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace trackwright {

/// Asks for another frame, at the latest this long from now.
void redraw_in(double seconds = 0);

/// The one window, with its ImGui context. It must outlive every Texture.
class Window {
public:
    /// Throws InputError when there is no display, or no OpenGL 3.
    explicit Window(const std::string& title);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Sleeps until a frame is due, and says whether one is.
    bool wait(double at_most_s);
    void begin_frame();
    void end_frame();

    void set_title(const std::string& title);
    bool take_close_request();
    std::vector<std::filesystem::path> take_dropped_files();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace trackwright
