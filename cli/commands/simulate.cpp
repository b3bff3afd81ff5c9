#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/playing.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/bots/bot.h"
#include "runtime/fields/json.h"
#include "runtime/level/level_file.h"
#include "runtime/output/outputs.h"
#include "runtime/sim/queries.h"
#include "runtime/sim/snapshot.h"

namespace trackwright {
namespace {

struct SimulateArguments {
    std::string level;
    std::string replay;
    std::string saved_replay;
    std::string skill;
    std::string difficulty;
    std::optional<int> seed;
    int waves = 0;
    bool keep_proof = false;
    bool force = false;
    bool json = false;
};

struct Simulation {
    Replay replay;
    World world;
    std::vector<RefusedCommand> refused;
};

Simulation replayed(const SimulateArguments& arguments, const std::shared_ptr<const Game>& game) {
    if (!arguments.skill.empty() || arguments.waves > 0) {
        throw InputError("--replay", "no bot plays a replay, so leave out --skill and --waves");
    }
    Replay replay = load_replay(arguments.replay);
    replay.setup.seed = arguments.seed.value_or(replay.setup.seed);
    if (!arguments.difficulty.empty()) replay.setup.difficulty = arguments.difficulty;
    ReplayResult result = naming(arguments.replay, [&] { return run_replay(game, replay); });
    if (!replay.state_hash.empty() && replay.state_hash != state_hash_text(result.world)) {
        fmt::print(stderr, "The run ends differently from its recording: the level or the setup has changed.\n");
    }
    replay.state_hash = state_hash_text(result.world);
    return {std::move(replay), std::move(result.world), std::move(result.refused)};
}

Simulation played_by_bot(const SimulateArguments& arguments, const std::shared_ptr<const Game>& game) {
    const Skill skill = arguments.skill.empty() ? Skill::expert : skill_named(arguments.skill);
    BotRun run = play_game(game, {skill, {arguments.seed.value_or(1), arguments.difficulty}, arguments.waves});
    return {std::move(run.replay), std::move(run.world)};
}

void print_json(const Simulation& simulation) {
    const World& world = simulation.world;
    Json refused = Json::array();
    for (const auto& [command, refusal] : simulation.refused) {
        refused.push_back(
            {{"tick", command.tick}, {"command", command_text(command)}, {"cause", refusal_text(refusal)}});
    }
    fmt::print("{}", pretty_text({{"outcome", outcome_name(world.outcome)},
                                  {"ticks", world.tick},
                                  {"wave", world.wave},
                                  {"pops", world.pops},
                                  {"leaks", world.leaks},
                                  {"lives", world.lives},
                                  {"money", world.money},
                                  {"towers", world.towers.size()},
                                  {"score", score_of(world)},
                                  {"hit_rate", world.accuracy.hit_rate()},
                                  {"state_hash", state_hash_text(world)},
                                  {"refused", refused}}));
}

void print_words(const Simulation& simulation) {
    const World& world = simulation.world;
    for (const auto& [command, refusal] : simulation.refused) {
        fmt::print("Refused at tick {}: {} ({})\n", command.tick, command_text(command), refusal_text(refusal));
    }
    const char* ending = world.outcome == Outcome::won ? "Won" : world.outcome == Outcome::lost ? "Lost" : "Stopped";
    fmt::print("{} in wave {}, after {} ({} s).\n", ending, world.wave, counted(world.tick, "tick"),
               number_text(world.tick * tick_s, 0));
    fmt::print("Lives {}, pops {}, towers {}, score {}, hit rate {:.0f}%.\nState hash {}\n", world.lives, world.pops,
               world.towers.size(), score_of(world), 100 * world.accuracy.hit_rate(), state_hash_text(world));
}

Exit keep_proof(const std::string& level_file, const std::shared_ptr<const Game>& game, const Replay& replay) {
    if (const std::string fault = proof_fault(game, replay); !fault.empty()) {
        fmt::print(stderr, "{} is unchanged. This run is no proof: {}.\n", level_file, fault);
        return Exit::failed;
    }
    Level level = game->level;
    level.proof = replay;
    save_level(level, level_file);
    fmt::print(stderr, "Kept this run in {} as its proof.\n", level_file);
    return Exit::done;
}

void write_replay(const SimulateArguments& arguments, const Level& level, const Replay& replay) {
    const Output output{arguments.saved_replay, replay_text(replay)};
    std::vector<std::filesystem::path> inputs = files_used_by(level, arguments.level);
    inputs.emplace_back(arguments.replay);
    check_outputs({output}, inputs, replacing_if(arguments.force));
    write_output(output);
}

Exit run_simulate(const SimulateArguments& arguments) {
    require_range("--seed", arguments.seed.value_or(1), 0, never);
    require_range("--waves", arguments.waves, 0, max_waves);
    const std::shared_ptr<const Game> game = load_game(arguments.level);
    const Simulation simulation = arguments.replay.empty() ? played_by_bot(arguments, game) : replayed(arguments, game);
    if (!arguments.saved_replay.empty()) write_replay(arguments, game->level, simulation.replay);
    const Exit exit = arguments.keep_proof ? keep_proof(arguments.level, game, simulation.replay) : Exit::done;
    arguments.json ? print_json(simulation) : print_words(simulation);
    return exit;
}

}  // namespace

Command simulate_command() {
    const auto arguments = std::make_shared<SimulateArguments>();
    return {"simulate",
            "Play one game without a window, by a bot or from a replay",
            {{"LEVEL", &arguments->level, "The level to play", "", true},
             {"--replay", &arguments->replay, "Play these recorded commands in place of a bot", "FILE"},
             {"--seed", &arguments->seed, "Decides chance, and the bot's choices (default 1)", "N"},
             {"--skill", &arguments->skill, "The bot: careless, steady or expert (the default)", "NAME"},
             {"--difficulty", &arguments->difficulty, "One of the rules' presets", "NAME"},
             {"--waves", &arguments->waves, "Stop the bot after this wave", "N"},
             {"--save-replay", &arguments->saved_replay, "Write the run's commands", "FILE"},
             {"--keep-proof", &arguments->keep_proof, "If the run wins, store it in the level as its proof"},
             force_option(arguments->force),
             {"--json", &arguments->json, "Print one JSON object"}},
            [arguments] { return run_simulate(*arguments); }};
}

}  // namespace trackwright
