#include "runtime/bots/bot.h"

#include "runtime/base/dice.h"
#include "runtime/bots/search.h"
#include "runtime/sim/step.h"

namespace trackwright {
namespace {

/// A wave that got no deeper into the defence leaves room to invest.
constexpr double easy_difficulty = 0.3;

/// What a bot has in mind during one wave.
struct Plan {
    Forecast forecast;
    std::optional<Purchase> wish;
};

Plan plan_for(BotRun& run, int wave) {
    const int last_foreseen = std::min(run.last_wave, wave + run.shopper.manner.waves_foreseen - 1);
    Plan plan{.forecast = forecast_of(run.world, wave, last_foreseen)};
    const bool at_ease = !run.log.waves.empty() && difficulty_of(run.log.waves.back()) < easy_difficulty;
    if (at_ease && draw_share(run.shopper.random) < run.shopper.manner.thrift) {
        plan.wish = next_investment(run.shopper, run.world, plan.forecast, run.last_wave - wave);
    }
    if (!plan.wish) plan.wish = next_purchase(run.shopper, run.world, plan.forecast);
    return plan;
}

void shop(BotRun& run, Plan& plan) {
    constexpr int most_at_once = 100;
    for (int i = 0; i < most_at_once && plan.wish && plan.wish->price <= budget_of(run.shopper, run.world); ++i) {
        const Refusal refusal = apply_and_record(run.world, plan.wish->command, run.replay);
        if (refusal == Refusal::enemy_in_way) return;
        plan.wish = next_purchase(run.shopper, run.world, plan.forecast);
    }
}

bool next_is_due(const World& world, int wave) {
    return world.wave > wave || (world.wave == wave && world.next_wave_at <= world.tick);
}

}  // namespace

bool BotRun::won() const { return has_outlasted(world, last_wave); }

bool BotRun::is_over() const {
    return world.outcome != Outcome::playing || won() || overran(world) || cancellation.asked();
}

BotRun new_bot_run(std::shared_ptr<const Game> game, const BotOrders& orders, Cancellation cancellation) {
    BotRun run{.world = new_world(std::move(game), orders.setup),
               .replay = {.setup = orders.setup},
               .cancellation = cancellation};
    const Game& played = *run.world.game;
    run.log.heat = empty_heat(played);
    run.shopper = new_shopper(played, orders.skill, orders.setup.seed);
    run.last_wave = std::min(orders.last_wave > 0 ? orders.last_wave : goal_waves(played.level), run.world.last_wave);
    run.waves_played = run.world.wave;
    return run;
}

void play_wave(BotRun& run, std::int64_t least_lives) {
    World& world = run.world;
    const int wave = ++run.waves_played;
    Plan plan = plan_for(run, wave);
    shop(run, plan);
    if (world.wave < wave && world.live_waves.empty()) apply_and_record(world, {.verb = Verb::send_wave}, run.replay);
    do {
        step(world);
        log_step(run.log, world);
        if (world.tick % ticks_per_second != 0) continue;
        if (run.is_over()) return;
        if (draw_share(run.shopper.random) < run.shopper.manner.attention) shop(run, plan);
    } while (world.outcome == Outcome::playing && world.lives >= least_lives && !has_outlasted(world, wave) &&
             (wave == run.last_wave || !next_is_due(world, wave)));
}

BotRun play_game(std::shared_ptr<const Game> game, const BotOrders& orders, Cancellation cancellation) {
    BotRun run = new_bot_run(std::move(game), orders, cancellation);
    if (run.shopper.manner.searches) play_searching(run);
    while (!run.is_over()) play_wave(run);
    seal(run.replay, run.world);
    return run;
}

}  // namespace trackwright
