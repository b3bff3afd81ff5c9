// The scores of finished runs, by level and difficulty.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/fields/field.h"

namespace trackwright {

struct RunRecord {
    std::string campaign;
    std::string level;    ///< Its name. A campaign's progress goes by names, so that it outlasts an update.
    std::string edition;  ///< Scores go by this, as they only compare while the level plays the same.
    std::string difficulty;
    double score = 0;
    int waves = 0;  ///< Cleared.
    int lives = 0;
    bool won = false;
    double played_s = 0;
    std::string date;  ///< Such as 2030-12-31.
    bool operator==(const RunRecord&) const = default;
};

Record record_of(RunRecord& run);

/// One line, with its end. A store of records only ever has lines added, so damage costs no more than its own line.
[[nodiscard]] std::string record_line(RunRecord run);
/// Passes over lines that are damaged or from a later version.
[[nodiscard]] std::vector<RunRecord> parse_records(std::string_view lines);

/// Best first.
[[nodiscard]] std::vector<RunRecord> runs_of(const std::vector<RunRecord>& records, std::string_view edition,
                                             std::string_view difficulty);

}  // namespace trackwright
