#include "runtime/play/arcade_files.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <ctime>

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/level/level_file.h"
#include "runtime/play/campaign.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

fs::path records_path() { return user_data_folder() / "records.jsonl"; }

std::string local_time(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&now))};
}

Level named_level(const fs::path& path, const std::string& name) {
    Level level = load_level(path);
    if (!name.empty()) level.name = name;
    if (level.name.empty()) level.name = path.stem().string();
    return level;
}

/// In one write at the end of the file, which two players can do at once.
void append_record(const RunRecord& run) {
    std::error_code ignored;
    fs::create_directories(records_path().parent_path(), ignored);
    std::FILE* file = std::fopen(records_path().c_str(), "a+b");
    bool written = file != nullptr;
    if (written) {
        std::setvbuf(file, nullptr, _IONBF, 0);
        const bool cut_short = std::fseek(file, -1, SEEK_END) == 0 && std::fgetc(file) != '\n';
        const std::string line = (cut_short ? "\n" : "") + record_line(run);
        written = std::fseek(file, 0, SEEK_END) == 0 && std::fwrite(line.data(), 1, line.size(), file) == line.size();
        written = std::fclose(file) == 0 && written;
    }
    if (written) return;
    throw InputError(records_path().string(), "cannot write it: " + std::generic_category().message(errno));
}

fs::path unused_replay_path() {
    const std::string stem = local_time("%Y-%m-%d-%H%M%S");
    std::error_code ignored;
    for (int copy = 1;; ++copy) {
        const std::string suffix = copy > 1 ? "-" + std::to_string(copy) : "";
        fs::path path = user_data_folder() / "replays" / (stem + suffix + ".replay.json");
        if (!fs::exists(path, ignored)) return path;
    }
}

}  // namespace

Playlist load_playlist(const fs::path& path) {
    if (!is_campaign_file(path)) return {.levels = {{.level = named_level(path, "")}}};
    const Campaign campaign = load_campaign(path);
    Playlist playlist{campaign.name.empty() ? path.stem().string() : campaign.name, campaign.summary};
    for (const CampaignLevel& entry : campaign.levels) {
        playlist.levels.push_back(
            {entry.summary, naming(path.string(), [&] { return named_level(entry.path, entry.name); })});
    }
    return playlist;
}

Arcade load_arcade(const fs::path& path) {
    const Playlist playlist = load_playlist(path);
    std::vector<RunRecord> records;
    std::string trouble;
    try {
        std::error_code ignored;
        if (fs::exists(records_path(), ignored)) records = parse_records(read_file(records_path()));
    } catch (const InputError& error) {
        trouble = error.what();
    }
    Arcade arcade = naming(path.string(), [&] { return open_arcade(playlist, records, local_time("%Y-%m-%d")); });
    if (!trouble.empty()) show_notice(arcade.player, trouble, true);
    return arcade;
}

void keep_news(Arcade& arcade, const ArcadeNews& news) {
    try {
        if (news.finished) append_record(*news.finished);
        if (news.replay) {
            const fs::path path = unused_replay_path();
            save_replay(*news.replay, path);
            show_notice(arcade.player, "Saved as " + path.string());
        }
    } catch (const InputError& error) {
        show_notice(arcade.player, error.what(), true);
    }
}

}  // namespace trackwright
