#include <fmt/core.h>

#include <memory>

#include "cli/commands.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"
#include "runtime/level/cells.h"
#include "runtime/level/level_file.h"
#include "runtime/rules/wave_plan.h"
#include "tracer/check/art_check.h"

namespace trackwright {
namespace {

struct CheckOptions {
    std::string level;
    bool json = false;
};

const char* name_of(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

void print_json(const Level& level, const std::vector<Problem>& problems) {
    Json report{{"ok", !has_error(problems)},
                {"routes", level.routes.size()},
                {"buildable_cells", derive_cells(level).buildable_count()},
                {"waves", wave_count(level)},
                {"problems", Json::array()}};
    for (const Problem& problem : problems) {
        Json row{{"severity", name_of(problem.severity)}, {"place", problem.place}, {"message", problem.message}};
        if (problem.at) row["at"] = {tidy(problem.at->x), tidy(problem.at->y)};
        report["problems"].push_back(std::move(row));
    }
    fmt::print("{}", pretty_text(report));
}

void print_words(const std::string& file, const Level& level, const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        fmt::print("{}: {}: {}{}\n", file, name_of(problem.severity), problem.place.empty() ? "" : problem.place + ": ",
                   problem.message);
    }
    fmt::print("{}: {}. {}, {}, {}.\n", file,
               problems.empty() ? "no problems" : counted(std::ssize(problems), "problem"),
               counted(std::ssize(level.routes), "route"),
               counted(static_cast<long long>(derive_cells(level).buildable_count()), "buildable cell"),
               counted(wave_count(level), "wave"));
}

Exit run(const CheckOptions& options) {
    const Level level = load_level(options.level);
    const std::vector<Problem> problems = check_level(level);
    if (options.json) {
        print_json(level, problems);
    } else {
        print_words(options.level, level, problems);
    }
    return has_error(problems) ? Exit::failed : Exit::done;
}

}  // namespace

Command check_command() {
    const auto options = std::make_shared<CheckOptions>();
    return {"check",
            "Check a level's routes against its art, and its cells, rules and waves",
            {{.name = "LEVEL", .value = &options->level, .help = "The level file", .required = true},
             {.name = "--json", .value = &options->json, .help = "Print one JSON object"}},
            [options] { return run(*options); }};
}

}  // namespace trackwright
