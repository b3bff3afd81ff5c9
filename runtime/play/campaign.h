#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runtime/fields/field.h"

namespace trackwright {

inline constexpr std::size_t max_campaign_levels = 100;

/// What a level allows, and its wave count, are in its own rules.
struct CampaignLevel {
    std::string name;  ///< Empty: the level's own.
    std::string path;  ///< Absolute in memory, relative to the campaign in its file.
    std::string summary;
    UnknownKeys unknown;
    bool operator==(const CampaignLevel&) const = default;
};

/// Levels in order. Winning one opens the next.
struct Campaign {
    std::string name;
    std::string summary;
    std::vector<CampaignLevel> levels;
    UnknownKeys unknown;
    bool operator==(const Campaign&) const = default;
};

Record record_of(CampaignLevel& level);
Record record_of(Campaign& campaign);

/// By its "format", whatever its name. False when it cannot be read.
[[nodiscard]] bool is_campaign_file(const std::filesystem::path& path);

/// Throws InputError with the file, the place and the cause. The levels' own files are not opened.
[[nodiscard]] Campaign load_campaign(const std::filesystem::path& path);
/// Leaves the old file whole when it throws InputError.
void save_campaign(Campaign campaign, const std::filesystem::path& path);

}  // namespace trackwright
