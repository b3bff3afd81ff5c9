#include "runtime/play/campaign.h"

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json.h"
#include "runtime/fields/json_text.h"
#include "runtime/fields/walk.h"

namespace trackwright {
namespace {

constexpr std::string_view campaign_format = "trackwright-campaign";
constexpr int campaign_format_version = 1;

}  // namespace

Record record_of(CampaignLevel& level) {
    return {{{"name", &level.name, {.help = "Shown in the list of levels. Empty: the level's own name."}},
             {"path", &level.path, {.help = "The level's file.", .unit = "path", .required = true}},
             {"summary", &level.summary, {.help = "A line on what is new in this level."}}},
            &level.unknown};
}

Record record_of(Campaign& campaign) {
    return {{{"name", &campaign.name, {.help = "Shown above the list of levels."}},
             {"summary", &campaign.summary, {.help = "A line under the name."}},
             {"levels",
              &campaign.levels,
              {.help = "In order. Winning one opens the next.", .required = true, .max_items = max_campaign_levels}}},
            &campaign.unknown};
}

bool is_campaign_file(const std::filesystem::path& path) {
    try {
        const Json file = parse_json(read_file(path));
        return file.is_object() && file.contains("format") && file["format"] == std::string(campaign_format);
    } catch (const InputError&) {
        return false;
    }
}

Campaign load_campaign(const std::filesystem::path& path) {
    const std::string text = read_file(path);
    Campaign campaign;
    naming(path.string(), [&] { read_versioned_text(text, campaign_format, campaign_format_version, &campaign); });
    make_paths_absolute(&campaign, folder_of(path));
    return campaign;
}

void save_campaign(Campaign campaign, const std::filesystem::path& path) {
    make_paths_relative(&campaign, folder_of(path));
    write_file(path, versioned_text(campaign_format, campaign_format_version, &campaign));
}

}  // namespace trackwright
