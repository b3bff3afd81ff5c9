#include "tests/support/virtual_screen.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <ctime>
#include <stdexcept>
#include <thread>

#include "runtime/base/files.h"

namespace trackwright {
namespace {

constexpr std::size_t screen_width = 1280;
constexpr std::size_t screen_height = 720;

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

Child::Child(const std::vector<std::string>& words) {
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = const_cast<char*>(words[i].c_str());
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + words[0]);
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);  // A test that crashes leaves nothing running.
    execvp(arguments[0], arguments.data());
    _exit(127);
}

Child::~Child() { stop(SIGTERM); }

void Child::stop(int signal) {
    if (exit_code() >= 0) return;
    kill(id_, signal);
    waitpid(id_, nullptr, 0);
    exit_code_ = 128 + signal;
}

int Child::exit_code() {
    int status = 0;
    if (exit_code_ < 0 && waitpid(id_, &status, WNOHANG) == id_) {
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return exit_code_;
}

double Child::cpu_time_s() const {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("it has ended");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

VirtualScreen::VirtualScreen()
    : server_({"sh", "-c",
               R"(exec Xvfb -displayfd 3 -screen 0 "$1"x24 -nolisten tcp -noreset -fbdir "$0" 3>"$0/display")",
               folder_.path().string(), std::to_string(screen_width) + "x" + std::to_string(screen_height)}) {
    std::string number;
    const auto settled = [&] {
        if (std::filesystem::exists(folder_ / "display")) number = read_file(folder_ / "display");
        return number.ends_with('\n') || server_.exit_code() >= 0;
    };
    if (!eventually(settled) || number.empty()) throw std::runtime_error("Xvfb did not start");
    number.pop_back();
    setenv("DISPLAY", (":" + number).c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("TRACKWRIGHT_SCALE", "1", 1);
}

VirtualScreen::~VirtualScreen() { unsetenv("DISPLAY"); }

Bounds VirtualScreen::find(std::uint32_t rgb) const {
    // The file is a header and then the pixels: blue, green, red and a spare byte.
    const std::string file = read_file(folder_ / "Xvfb_screen0");
    const char* pixels = file.data() + file.size() - 4 * screen_width * screen_height;
    Bounds bounds;
    for (std::size_t y = 0; y < screen_height; ++y) {
        for (std::size_t x = 0; x < screen_width; ++x, pixels += 4) {
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, pixels, 4);
            if ((pixel & 0xffffff) == rgb)
                bounds.add({static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5}, 0.5);
        }
    }
    return bounds;
}

bool VirtualScreen::shows(std::uint32_t rgb) const {
    // Quicker than `find`, as a benchmark polls it.
    const std::string pixel{static_cast<char>(rgb), static_cast<char>(rgb >> 8), static_cast<char>(rgb >> 16)};
    const std::string file = read_file(folder_ / "Xvfb_screen0");
    return file.find(pixel, file.size() - 4 * screen_width * screen_height) != std::string::npos;
}

ScratchUserData::ScratchUserData() { setenv("XDG_DATA_HOME", folder_.path().c_str(), 1); }

}  // namespace trackwright
