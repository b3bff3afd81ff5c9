// The `trace` command, less its parsing and printing.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runtime/output/outputs.h"
#include "tracer/trace.h"

namespace trackwright {

/// An output whose path is empty is not written.
struct TraceJob {
    std::filesystem::path input;  ///< A picture, or a level to trace again.
    std::vector<Vec2> guides;     ///< For the first route.
    std::optional<int> lanes;
    bool discard_edits = false;  ///< Routes that were edited by hand are traced again too.
    std::filesystem::path level;
    std::filesystem::path overlay;
    std::filesystem::path stages_folder;
    Replacing replacing = Replacing::only_our_own;  ///< For the pictures.
};

struct TraceOutcome {
    Trace trace;
    std::vector<std::string> notes;  ///< What became of a level that was there before.
};

/// A level that is already at `job.level` is brought up to date, keeping what its designer made. Throws InputError,
/// before writing anything, when an output would destroy such work, the art, or an unrelated file.
[[nodiscard]] TraceOutcome trace_files(const TraceJob& job);

}  // namespace trackwright
