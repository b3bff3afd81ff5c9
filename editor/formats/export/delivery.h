// Puts exports on disk. A level may come from anyone, so the paths that it holds are never trusted by themselves.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "editor/formats/export/format.h"
#include "runtime/output/outputs.h"

namespace trackwright {

struct ExportReport {
    std::vector<std::filesystem::path> files;  ///< The main one first.
    std::vector<std::string> notes;
};

/// Writes to `settings.path`, which the user must have chosen. Never replaces a level or a file that `level` uses.
/// Every file is checked before any is written. Throws InputError.
ExportReport export_level(const Level& level, const std::filesystem::path& level_file, const ExportSettings& settings,
                          Replacing replacing = Replacing::only_our_own);

/// The same for a campaign, in a format that has `write_campaign`.
ExportReport export_campaign(const std::filesystem::path& campaign, const ExportSettings& settings,
                             Replacing replacing);

/// Whether this user's last export to that path was of this level file, in this format.
[[nodiscard]] bool is_approved(const std::filesystem::path& level_file, const ExportSettings& settings);

struct Repeats {
    ExportReport report;
    std::vector<std::string> failures;
};
/// Runs again those of the level's exports that are marked `on_save` and approved. The rest of the marked ones fail.
Repeats repeat_exports(const Level& level, const std::filesystem::path& level_file);

/// The stored settings for the same path as `settings`, or null.
[[nodiscard]] const ExportSettings* stored_export(const Level& level, const ExportSettings& settings);

/// With `settings` in place of any for the same path.
[[nodiscard]] Level with_export(Level level, const ExportSettings& settings);

}  // namespace trackwright
