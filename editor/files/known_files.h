// The levels that the welcome screen offers.
#pragma once

#include <filesystem>
#include <vector>

namespace trackwright {

/// Those that still exist, the latest first.
[[nodiscard]] std::vector<std::filesystem::path> recent_files();
/// The list is only a convenience, so failing to store it is not an error.
void add_recent_file(const std::filesystem::path& file);

/// The JSON files in the install's share/trackwright/maps, or else in maps beside the build folder.
[[nodiscard]] std::vector<std::filesystem::path> sample_files();
/// Whether a file lies among them, which is no place to suggest for the user's own work.
[[nodiscard]] bool is_sample(const std::filesystem::path& file);

}  // namespace trackwright
