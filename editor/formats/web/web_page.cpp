#include "editor/formats/web/web_page.h"

#include <map>

#include "editor/formats/web/page_pictures.h"
#include "runtime/base/base64.h"
#include "runtime/base/embedded_file.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json_text.h"
#include "runtime/play/arcade_files.h"

namespace trackwright {

std::span<const EmbeddedFile> browser_player_files();

namespace {

std::string player_file(std::string_view name) {
    for (const EmbeddedFile& file : browser_player_files()) {
        if (file.name == name) return std::string(file.bytes);
    }
    return "";
}

std::string replaced(std::string_view text, char letter, std::string_view with) {
    std::string result;
    for (const char each : text) result += each == letter ? with : std::string_view(&each, 1);
    return result;
}

/// In one pass, so that a user's text is never taken for a slot.
std::string filled(std::string_view page, const std::map<std::string_view, std::string>& slots) {
    std::string result;
    for (std::size_t open = page.find("{{"); open != std::string_view::npos; open = page.find("{{")) {
        const std::size_t close = page.find("}}", open);
        result += page.substr(0, open);
        result += slots.at(page.substr(open + 2, close - open - 2));
        page.remove_prefix(close + 2);
    }
    return result += page;
}

Exported write_page(Playlist playlist) {
    if (!has_browser_player()) {
        throw InputError("this build has no browser player: install Emscripten, and build with TRACKWRIGHT_WEB on");
    }
    (void)open_arcade(playlist, {}, "");  // A page that would not start is refused here.
    PagePictures pictures;
    for (PlaylistLevel& entry : playlist.levels) entry.pictures = pictures.add(entry.level);
    const std::string title = playlist.name.empty() ? playlist.levels[0].level.name : playlist.name;
    return {
        .bytes = filled(player_file("page.html"),
                        {{"title", replaced(replaced(title, '&', "&amp;"), '<', "&lt;")},
                         {"playlist", replaced(playlist_text(std::move(playlist)), '<', "\\u003c")},
                         {"pictures", json_text(&pictures.addresses)},
                         {"engine", base64(player_file("engine.wasm.gz"))},
                         {"script", player_file("engine.js") + player_file("painter.js") + player_file("host.js")}}),
        .notes = pictures.notes};
}

}  // namespace

bool has_browser_player() { return !player_file("engine.wasm.gz").empty(); }

Exported write_web(const ExportJob& job) {
    Playlist playlist{.levels = {{.level = job.level}}};
    if (job.level.name.empty()) playlist.levels[0].level.name = job.stem.empty() ? "Untitled" : job.stem;
    return write_page(std::move(playlist));
}

Exported write_web_campaign(const std::filesystem::path& campaign) {
    Playlist playlist = load_playlist(campaign);
    return naming(campaign.string(), [&] { return write_page(std::move(playlist)); });
}

}  // namespace trackwright
