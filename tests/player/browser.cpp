#include "tests/player/browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>
#include <thread>

#include "runtime/base/files.h"
#include "tests/support/program.h"

namespace trackwright {
namespace {

using nlohmann::json;

/// Lets a test find what the game has written on its canvas, as a person would.
constexpr const char* text_finder = R"(
    const watchers = new Set();
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        for (const watch of watchers) watch(text, x, y);
        fillText.call(this, text, x, y);
    };
    window.findText = (words) => new Promise((resolve, reject) => {
        watchers.clear();
        watchers.add((text, x, y) => text.includes(words) && resolve(JSON.stringify([x, y])));
        setTimeout(() => reject(new Error(`never saw ${words}`)), 90000);
    });
)";

}  // namespace

bool Browser::is_installed() { return run_program({"sh", "-c", "command -v chromium"}).exit_code == 0; }

Browser::Browser() {
    // In an ASCII locale, it drops a download whose name has an accent.
    std::vector<std::string> words{"env",
                                   "LC_ALL=C.UTF-8",
                                   "chromium",
                                   "--headless",
                                   "--disable-gpu",
                                   "--disable-quic",
                                   "--no-first-run",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--disable-sync",
                                   "--host-resolver-rules=MAP * ~NOTFOUND",
                                   "--remote-debugging-pipe",
                                   "--user-data-dir=" + (folder_ / "profile").string()};
    if (geteuid() == 0) words.emplace_back("--no-sandbox");  // It will not start as root otherwise.
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(), [](std::string& word) { return word.data(); });

    std::array<int, 2> to_browser{};
    std::array<int, 2> from_browser{};
    if (pipe2(to_browser.data(), O_CLOEXEC) != 0 || pipe2(from_browser.data(), O_CLOEXEC) != 0) {
        throw std::runtime_error("cannot make a pipe");
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, to_browser[0], 3);
    posix_spawn_file_actions_adddup2(&streams, from_browser[1], 4);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int failure = posix_spawnp(&process_, arguments[0], &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) throw std::runtime_error("cannot start chromium");
    close(to_browser[0]);
    close(from_browser[1]);
    requests_ = fdopen(to_browser[1], "w");
    replies_ = fdopen(from_browser[0], "r");

    std::filesystem::create_directory(folder_ / "downloads");
    call("Browser.setDownloadBehavior", json{{"behavior", "allow"}, {"downloadPath", folder_ / "downloads"}}.dump());
    json tab = json::parse(call("Target.createTarget", R"({"url": "about:blank"})"));
    tab["flatten"] = true;
    session_ = json::parse(call("Target.attachToTarget", tab.dump()))["sessionId"];
    call("Page.enable", "{}");
    call("Page.addScriptToEvaluateOnNewDocument", json{{"source", text_finder}}.dump());
}

Browser::~Browser() {
    std::fclose(requests_);  // It quits when the pipe closes.
    waitpid(process_, nullptr, 0);
    std::fclose(replies_);
}

std::string Browser::call(const std::string& method, const std::string& parameters) {
    json request{{"id", ++last_id_}, {"method", method}, {"params", json::parse(parameters)}};
    if (!session_.empty()) request["sessionId"] = session_;
    const std::string text = request.dump();
    std::fwrite(text.c_str(), 1, text.size() + 1, requests_);
    std::fflush(requests_);
    while (true) {
        std::string message;
        for (int byte = std::fgetc(replies_); byte > 0; byte = std::fgetc(replies_)) message += static_cast<char>(byte);
        if (message.empty()) throw std::runtime_error("chromium quit during " + method);
        const json reply = json::parse(message);
        if (reply.value("id", 0) != last_id_) continue;
        if (reply.contains("error") || reply["result"].contains("exceptionDetails")) throw std::runtime_error(message);
        return reply["result"].dump();
    }
}

void Browser::open(const std::filesystem::path& page, Vec2 size, bool touch) {
    touch_ = touch;
    const json screen{{"width", static_cast<int>(size.x)},
                      {"height", static_cast<int>(size.y)},
                      {"deviceScaleFactor", 1},
                      {"mobile", touch}};
    call("Emulation.setDeviceMetricsOverride", screen.dump());
    call("Emulation.setTouchEmulationEnabled", json{{"enabled", touch}}.dump());
    call("Page.navigate", json{{"url", "file://" + page.string()}}.dump());
    evaluate(
        "new Promise((done) => document.readyState == 'complete' ? done() : addEventListener('load', done))"
        ".then(() => started)");
}

std::string Browser::evaluate(const std::string& expression) {
    const json request{{"expression", "Promise.resolve(" + expression + ").then(String)"}, {"awaitPromise", true}};
    return json::parse(call("Runtime.evaluate", request.dump()))["result"]["value"];
}

Vec2 Browser::wait_for_text(const std::string& words) {
    const json place = json::parse(evaluate("findText(" + json(words).dump() + ")"));
    return {place[0], place[1]};
}

void Browser::click(Vec2 at) {
    const json point{{"x", at.x}, {"y", at.y}};
    if (touch_) {
        call("Input.dispatchTouchEvent", json{{"type", "touchStart"}, {"touchPoints", json::array({point})}}.dump());
        call("Input.dispatchTouchEvent", R"({"type": "touchEnd", "touchPoints": []})");
        return;
    }
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        json event{{"type", type}, {"button", "left"}, {"clickCount", 1}};
        event.update(point);
        call("Input.dispatchMouseEvent", event.dump());
    }
}

void Browser::press(char key) {
    call("Input.dispatchKeyEvent", json{{"type", "keyDown"}, {"key", std::string(1, key)}}.dump());
}

std::string Browser::wait_for_download() {
    for (int tries = 0; tries < 600; ++tries) {
        for (const auto& entry : std::filesystem::directory_iterator(folder_ / "downloads")) {
            if (entry.path().extension() == ".json" && entry.file_size() > 0) return read_file(entry.path());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    throw std::runtime_error("nothing was downloaded");
}

}  // namespace trackwright
