// One level or a campaign's, loaded, in the form that travels inside a web page.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/level/level.h"
#include "runtime/view/stage.h"

namespace trackwright {

struct PlaylistLevel {
    std::string summary;
    Level level;
    Pictures pictures;
};

struct Playlist {
    std::string name;  ///< A campaign's. Empty for a lone level.
    std::string summary;
    std::vector<PlaylistLevel> levels;
};

/// Only what play needs: no paths, tracing guides, export settings or keys that we do not know.
[[nodiscard]] Level playable_part(const Level& level);

/// The same for levels that play the same, whatever their names and looks.
[[nodiscard]] std::string edition_of(const Level& level);

/// With the playable part of each level.
[[nodiscard]] std::string playlist_text(Playlist playlist);
/// Throws InputError with the place and the cause.
[[nodiscard]] Playlist parse_playlist(std::string_view text);

}  // namespace trackwright
