// The player on its own, as `play` and the browser show it: one level or a campaign, with records.
// The editor's playtest uses a bare Player, and so keeps no records. Each frame a native host calls:
//
//     const ArcadeNews news = update_arcade(arcade, input, viewport, elapsed_s);
//     keep_news(arcade, news);  // arcade_files.h
//     draw_arcade(list, arcade, viewport);
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/play/playlist.h"
#include "runtime/play/records.h"
#include "runtime/view/player.h"

namespace trackwright {

struct ArcadeLevel {
    std::string name;
    std::string summary;
    std::shared_ptr<const Game> game;
    std::string edition;  ///< Names it in the records.
    Pictures pictures;    ///< The host fills these in, at any time.
};

struct Arcade {
    std::string name;
    std::string summary;
    std::vector<ArcadeLevel> levels;  ///< At least one.
    std::vector<RunRecord> records;
    std::string today;  ///< The date for new records.

    std::size_t current = 0;
    bool in_menu = false;  ///< The list of levels shows in place of the game.
    Player player;
    std::optional<RunRecord> result;  ///< The last record made of this run.
};

/// What a host must store.
struct ArcadeNews {
    std::optional<RunRecord> finished;
    std::optional<Replay> replay;  ///< The person asked to save it.
};

/// Shows a campaign's list, or starts a lone level. Throws InputError for a level that cannot be played.
[[nodiscard]] Arcade open_arcade(const Playlist& playlist, std::vector<RunRecord> records, std::string today);

[[nodiscard]] bool has_won(const Arcade& arcade, std::size_t level);
[[nodiscard]] bool is_open(const Arcade& arcade, std::size_t level);

[[nodiscard]] ArcadeNews update_arcade(Arcade& arcade, const PlayerInput& input, const Viewport& viewport,
                                       double elapsed_s);

/// Records a run that is being left part of the way through, as when the window closes.
[[nodiscard]] ArcadeNews leave_run(Arcade& arcade);

/// Covers the whole viewport.
void draw_arcade(DrawList& list, const Arcade& arcade, const Viewport& viewport);

}  // namespace trackwright
