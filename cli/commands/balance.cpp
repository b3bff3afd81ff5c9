#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/playing.h"
#include "cli/progress_bar.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/lab/balance/findings.h"
#include "runtime/lab/report/balance_json.h"
#include "runtime/lab/report/report.h"
#include "runtime/output/outputs.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

struct BalanceArguments {
    std::string level;
    int runs = 300;
    BalanceOptions options;
    std::string skill;
    int threads = 0;
    std::string report;
    std::optional<double> min_win_rate;
    bool force = false;
    bool json = false;
};

std::string wave_cell(const SkillTally& tally, const WaveTally& wave) {
    if (wave.played == 0) return fmt::format("{:>8}{:22}", "-", "");
    return fmt::format("{:>8}{:>7}{:>7.1f}{:>8.0f}", percent_text(rate_of(wave.survived, tally.games).share),
                       percent_text(*wave.mean(&WaveTally::difficulty)), *wave.mean(&WaveTally::lives_lost),
                       *wave.mean(&WaveTally::spare_money));
}

void print_waves(const Balance& balance) {
    fmt::print("\n    ");
    for (const SkillTally& tally : balance.skills)
        fmt::print("   {:-^27}", fmt::format(" {} ", skill_name(tally.skill)));
    fmt::print("\nwave");
    for (std::size_t i = 0; i < balance.skills.size(); ++i) fmt::print("   alive   hard   lost   spare");
    for (std::size_t wave = 0; wave < balance.wave_count(); ++wave) {
        fmt::print("\n{:>4}", wave + 1);
        for (const SkillTally& tally : balance.skills) fmt::print("{}", wave_cell(tally, tally.waves[wave]));
    }
    fmt::print("\n\nalive: games that outlast the wave; hard: its difficulty; lost: lives; spare: money unspent.\n\n");
}

void print_words(const Balance& balance) {
    fmt::print("{}: {} from seed {}\n", balance.game->level.name, counted(balance.runs, "game"),
               balance.options.first_seed);
    print_waves(balance);
    for (const SkillTally& tally : balance.skills) {
        fmt::print("{:<9} wins {} of {}: {}\n", skill_name(tally.skill), tally.wins, tally.games,
                   rate_text(tally.win_rate()));
    }
    const std::vector<Finding> findings = findings_of(balance);
    fmt::print("\n{}", findings.empty() ? "Nothing stands out.\n" : "");
    for (const Finding& finding : findings) fmt::print("- {}\n", finding.text);
}

std::string art_for_report(const Art& art) {
    constexpr int max_side_px = 1400;
    if (art.path.empty()) return "";
    try {
        return encode_jpeg(shrunk_to_fit(load_image(art.path), max_side_px), 75);
    } catch (const InputError& error) {
        fmt::print(stderr, "{}. The heat map has no picture under it.\n", error.what());
        return "";
    }
}

Exit judge(const Balance& balance, double min_win_rate) {
    const auto played = [](const SkillTally& tally) { return tally.games > 0; };
    const SkillTally& strongest = *std::find_if(balance.skills.rbegin(), balance.skills.rend(), played);
    if (strongest.win_rate().share >= min_win_rate) return Exit::done;
    fmt::print(stderr, "Failed: {} bots win {} of {}, which is below --min-win-rate {}.\n", skill_name(strongest.skill),
               strongest.wins, counted(strongest.games, "game"), min_win_rate);
    return Exit::failed;
}

Exit run_balance(BalanceArguments arguments) {
    require_range("--runs", arguments.runs, 1, max_runs);
    require_range("--first-seed", arguments.options.first_seed, 0, never - arguments.runs);
    require_range("--threads", arguments.threads, 0, 1024);
    require_range("--waves", arguments.options.last_wave, 0, max_waves);
    require_range("--min-win-rate", arguments.min_win_rate.value_or(0), 0, 1);
    if (!arguments.skill.empty()) arguments.options.skills = {skill_named(arguments.skill)};
    Balance balance = new_balance(load_game(arguments.level), arguments.options);
    check_outputs({{arguments.report}}, files_used_by(balance.game->level, arguments.level),
                  replacing_if(arguments.force));
    {
        ProgressBar bar("Playing " + counted(arguments.runs, "game"));
        play_more(balance, arguments.runs, {arguments.threads, [&](double share) { bar.show(share); }});
    }
    if (arguments.json) {
        fmt::print("{}", balance_json(balance));
    } else {
        print_words(balance);
    }
    if (!arguments.report.empty()) {
        write_output({arguments.report, balance_report(balance, art_for_report(balance.game->level.art))});
        fmt::print(stderr, "Wrote {}\n", arguments.report);
    }
    return judge(balance, arguments.min_win_rate.value_or(0));
}

}  // namespace

Command balance_command() {
    const auto arguments = std::make_shared<BalanceArguments>();
    return {"balance",
            "Have bots play many games, and say how hard each wave is",
            {{"LEVEL", &arguments->level, "The level to play", "", true},
             {"--runs", &arguments->runs, "Games in all, shared among the skills (default 300)", "N"},
             {"--first-seed", &arguments->options.first_seed, "Games take the seeds from this one on (default 1)", "N"},
             {"--skill", &arguments->skill, "Only this bot: careless, steady or expert", "NAME"},
             {"--difficulty", &arguments->options.difficulty, "One of the rules' presets", "NAME"},
             {"--waves", &arguments->options.last_wave, "Count a game as won once it outlasts this wave", "N"},
             {"--threads", &arguments->threads, "The result is the same for any number (default: every core)", "N"},
             {"--report", &arguments->report, "Write one page with plots and a heat map", "HTML"},
             {"--min-win-rate", &arguments->min_win_rate, "Exit with 1 if the strongest bot wins less, from 0 to 1",
              "SHARE"},
             force_option(arguments->force),
             {"--json", &arguments->json, "Print one JSON object"}},
            [arguments] { return run_balance(*arguments); }};
}

}  // namespace trackwright
