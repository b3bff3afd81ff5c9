#include "runtime/play/records.h"

#include <algorithm>

#include "runtime/base/input_error.h"
#include "runtime/fields/json_text.h"

namespace trackwright {
namespace {

constexpr std::string_view record_format = "trackwright-run";
constexpr int record_format_version = 1;

}  // namespace

Record record_of(RunRecord& run) {
    return {{{"campaign", &run.campaign, {.help = "The campaign's name, when it was played in one."}},
             {"level", &run.level, {.help = "The level's name."}},
             {"edition", &run.edition, {.help = "A digest of the level's ground, rules and waves.", .required = true}},
             {"difficulty", &run.difficulty, {.help = "The preset's name."}},
             {"score", &run.score, {.help = "At the end of the run.", .min = -1e19, .max = 1e19}},
             {"waves", &run.waves, {.help = "Waves cleared."}},
             {"lives", &run.lives, {.help = "Lives left."}},
             {"won", &run.won, {.help = "Whether the level's last wave was cleared."}},
             {"played_s", &run.played_s, {.help = "Game time.", .unit = "s"}},
             {"date", &run.date, {.help = "Year, month and day."}}}};
}

std::string record_line(RunRecord run) {
    std::string text = versioned_text(record_format, record_format_version, &run);
    // JSON has no line ends inside its strings, so these are all layout.
    for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end)) {
        text.erase(end, text.find_first_not_of(' ', end + 1) - end);
    }
    return text + "\n";
}

std::vector<RunRecord> parse_records(std::string_view lines) {
    std::vector<RunRecord> records;
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
        if (line.empty()) continue;
        try {
            RunRecord run;
            read_versioned_text(line, record_format, record_format_version, &run);
            records.push_back(std::move(run));
        } catch (const InputError&) {
            continue;  // It stays in the store, for a later version or a person to read.
        }
    }
    return records;
}

std::vector<RunRecord> runs_of(const std::vector<RunRecord>& records, std::string_view edition,
                               std::string_view difficulty) {
    std::vector<RunRecord> runs;
    std::copy_if(records.begin(), records.end(), std::back_inserter(runs),
                 [&](const RunRecord& run) { return run.edition == edition && run.difficulty == difficulty; });
    std::stable_sort(runs.begin(), runs.end(),
                     [](const RunRecord& a, const RunRecord& b) { return a.score > b.score; });
    return runs;
}

}  // namespace trackwright
