#pragma once

#include <sys/types.h>

#include <cstdio>
#include <filesystem>
#include <string>

#include "runtime/geometry/vec2.h"
#include "tests/support/places.h"

namespace trackwright {

/// Headless Chromium with one tab, driven through a pipe. Calls throw std::runtime_error when it fails.
class Browser {
public:
    Browser();
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    static bool is_installed();

    /// Returns once the game is running.
    void open(const std::filesystem::path& page, Vec2 size, bool touch = false);
    /// A JavaScript expression or promise, as text.
    std::string evaluate(const std::string& expression);
    /// Where the game next paints a text that holds `words`.
    Vec2 wait_for_text(const std::string& words);
    /// With the mouse or a finger, as the page was opened.
    void click(Vec2 at);
    void press(char key);
    /// The text of the first file downloaded.
    std::string wait_for_download();

private:
    /// `parameters` and the result are JSON.
    std::string call(const std::string& method, const std::string& parameters);

    ScratchFolder folder_;
    pid_t process_ = 0;
    std::FILE* requests_ = nullptr;
    std::FILE* replies_ = nullptr;
    std::string session_;
    int last_id_ = 0;
    bool touch_ = false;
};

}  // namespace trackwright
