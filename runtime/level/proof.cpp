#include "runtime/level/proof.h"

#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/sim/replay.h"
#include "runtime/sim/step.h"

namespace trackwright {
namespace {

std::string first_refusal(const std::vector<RefusedCommand>& refused) {
    if (refused.empty() || refused.front().refusal == Refusal::game_over) return "";
    return ", after " + command_text(refused.front().command) + " is refused (" +
           std::string(refusal_text(refused.front().refusal)) + ")";
}

}  // namespace

int goal_waves(const Level& level) {
    const Schedule& schedule = level.rules.schedule;
    return schedule.endless && schedule.wave_count == 0 ? std::max(wave_count(level), endless_goal_waves)
                                                        : wave_count(level);
}

bool has_outlasted(const World& world, int wave) {
    return world.outcome != Outcome::lost && world.wave >= wave &&
           (world.live_waves.empty() || world.live_waves.front().number > wave);
}

std::string proof_fault(const std::shared_ptr<const Game>& game, const Replay& proof) {
    if (proof.setup.sandbox) return "it was played with free money";
    if (proof.setup.first_wave != 1) return "it skips the first waves";
    const std::string& preset = proof.setup.difficulty;
    if (!preset.empty() && !index_named(game->rules().difficulties, preset)) {
        return "its difficulty, " + in_quotes(preset) + ", is gone";
    }
    const int goal = goal_waves(game->level);
    World world = new_world(game, proof.setup);
    std::vector<RefusedCommand> refused;
    while (!has_outlasted(world, goal) && world.outcome == Outcome::playing && !overran(world)) {
        if (world.tick > proof.ticks && world.live_waves.empty() && world.next_wave_at == never) {
            return "it never sends wave " + std::to_string(world.wave + 1) + first_refusal(refused);
        }
        for (RefusedCommand& one : play_until(world, proof, world.tick + 1)) refused.push_back(std::move(one));
    }
    if (has_outlasted(world, goal)) return "";
    if (world.outcome == Outcome::playing) return "it takes far too long";
    return "it is lost in wave " + std::to_string(world.wave) + first_refusal(refused);
}

std::vector<Problem> proof_problems(const Level& level) {
    if (!level.proof) return {};
    std::shared_ptr<const Game> game;
    try {
        game = compile_game(level);
    } catch (const InputError&) {
        return {};  // `level_problems` says why.
    }
    const std::string fault = proof_fault(game, *level.proof);
    if (fault.empty()) return {};
    return {{Severity::error, "proof", "an edit has voided the winning run: " + fault}};
}

}  // namespace trackwright
