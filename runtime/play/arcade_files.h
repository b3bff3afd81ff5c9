// An arcade on a machine with files.
#pragma once

#include <filesystem>

#include "runtime/play/arcade.h"

namespace trackwright {

/// From a level's file or a campaign's, without pictures. Throws InputError with the file, the place and the cause.
[[nodiscard]] Playlist load_playlist(const std::filesystem::path& path);

/// The same, ready to play, with the user's records.
[[nodiscard]] Arcade load_arcade(const std::filesystem::path& path);

/// Stores a finished run or a replay in the user's data folder. A notice in the game says where, or why not.
void keep_news(Arcade& arcade, const ArcadeNews& news);

}  // namespace trackwright
