#include "runtime/lab/tune.h"

#include <fmt/core.h>

#include <charconv>
#include <filesystem>
#include <sstream>

#include "cli/commands.h"
#include "cli/playing.h"
#include "cli/progress_bar.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/fields/json.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/level/level_file.h"
#include "runtime/output/outputs.h"

namespace trackwright {
namespace {

struct TuneArguments {
    std::string level;
    std::string curve;
    std::string output;
    std::string skill = "steady";
    TuneOptions options;
    int threads = 0;
    bool force = false;
    bool json = false;
};

std::vector<double> parse_points(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return letter == ',' || letter == ';' || letter == '%'; }, ' ');
    std::vector<double> points;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        double percent = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), percent);
        if (error != std::errc() || end != word.data() + word.size())
            throw InputError("--curve", in_quotes(word) + " is not a number");
        require_range("--curve", percent, 0, 100);
        points.push_back(percent / 100);
    }
    if (std::none_of(points.begin(), points.end(), [](double share) { return share > 0.01; })) {
        throw InputError("--curve", "give difficulties from 0 to 100, such as 15,30,55");
    }
    return points;
}

double enemy_count(const Level& level, std::size_t index) {
    double count = 0;
    for (const SpawnGroup& group : wave_at(level, static_cast<int>(index) + 1).groups) count += group.count;
    return count;
}

void print_json(const Level& before, const Level& after, const Tuning& tuning, const DifficultyCurve& target) {
    const auto figure = [](std::optional<double> value) { return value ? Json(tidy(*value * 100) / 100) : Json(); };
    Json waves = Json::array();
    for (std::size_t i = 0; i < target.size(); ++i) {
        waves.push_back({{"wave", i + 1},
                         {"target", figure(target[i])},
                         {"before", figure(tuning.before[i])},
                         {"after", figure(tuning.after[i])},
                         {"enemies_before", enemy_count(before, i)},
                         {"enemies_after", enemy_count(after, i)}});
    }
    fmt::print("{}", pretty_text({{"error_before", figure(curve_error(tuning.before, target))},
                                  {"error_after", figure(curve_error(tuning.after, target))},
                                  {"win_rate_before", figure(tuning.win_rate_before)},
                                  {"win_rate_after", figure(tuning.win_rate_after)},
                                  {"toughened_waves", tuning.toughened},
                                  {"waves", waves}}));
}

void print_words(const Level& before, const Level& after, const Tuning& tuning, const DifficultyCurve& target) {
    const auto figure = [](std::optional<double> value) { return value ? percent_text(*value) : "-"; };
    fmt::print("wave  target  before   after   enemies\n");
    for (std::size_t i = 0; i < target.size(); ++i) {
        fmt::print("{:>4}{:>8}{:>8}{:>8}   {} to {}\n", i + 1, figure(target[i]), figure(tuning.before[i]),
                   figure(tuning.after[i]), enemy_count(before, i), enemy_count(after, i));
    }
    fmt::print("\n{}\nThe win rate goes from {} to {}.\n", tuning_summary(tuning, target),
               percent_text(tuning.win_rate_before), percent_text(tuning.win_rate_after));
}

Exit run_tune(TuneArguments arguments) {
    TuneOptions& options = arguments.options;
    require_range("--runs", options.runs, 1, 2000);
    require_range("--first-seed", options.first_seed, 0, never - 2 * options.runs);
    require_range("--threads", arguments.threads, 0, 1024);
    options.skill = skill_named(arguments.skill);
    const std::vector<double> points = parse_points(arguments.curve);
    const std::shared_ptr<const Game> game = load_game(arguments.level);
    const int waves = goal_waves(game->level);
    if (std::ssize(points) > waves) {
        throw InputError("--curve",
                         counted(std::ssize(points), "point") + " are too many for " + counted(waves, "wave"));
    }
    options.target = curve_through(points, waves);
    check_outputs({{.path = arguments.output, .is_level = true}}, files_used_by(game->level),
                  replacing_if(arguments.force));

    const Tuning tuning = [&] {
        ProgressBar bar("Tuning " + counted(waves, "wave"));
        return tune(game, options, {arguments.threads, [&](double share) { bar.show(share); }});
    }();
    Level tuned = game->level;
    tuned.waves = tuning.waves;
    (arguments.json ? print_json : print_words)(game->level, tuned, tuning, options.target);
    if (arguments.output.empty()) {
        fmt::print(stderr, "Nothing was written. To keep these waves, add -o FILE.\n");
        return Exit::done;
    }
    save_level(tuned, arguments.output);
    fmt::print(stderr, "Wrote {}\n", arguments.output);
    for (const Problem& problem : proof_problems(tuned))
        fmt::print(stderr, "{}: {}\n", arguments.output, problem.message);
    return Exit::done;
}

}  // namespace

Command tune_command() {
    const auto arguments = std::make_shared<TuneArguments>();
    return {"tune",
            "Fit the waves' counts, spacing and, if need be, hit points to a difficulty curve",
            {{"LEVEL", &arguments->level, "The level to tune", "", true},
             {"--curve", &arguments->curve,
              "Difficulties from 0 to 100, spread from the first wave to the last. Over 50, lives are lost", "A,B,...",
              true},
             {"-o,--output", &arguments->output, "The level to write. Without it, the proposal is only shown", "LEVEL"},
             force_option(arguments->force),
             {"--skill", &arguments->skill, "The bot that the curve is for (default steady)", "NAME"},
             {"--difficulty", &arguments->options.difficulty, "One of the rules' presets", "NAME"},
             {"--runs", &arguments->options.runs, "Games to fit to, and as many to confirm with (default 48)", "N"},
             {"--first-seed", &arguments->options.first_seed, "Games take the seeds from this one on (default 1)", "N"},
             {"--threads", &arguments->threads, "The result is the same for any number (default: every core)", "N"},
             {"--json", &arguments->json, "Print one JSON object"}},
            [arguments] { return run_tune(*arguments); }};
}

}  // namespace trackwright
