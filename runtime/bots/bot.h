// Bots play any rule set through the same commands as a person. A game is decided by the level, skill and setup.
#pragma once

#include <memory>

#include "runtime/bots/cancellation.h"
#include "runtime/bots/run_log.h"
#include "runtime/bots/shopping.h"
#include "runtime/level/proof.h"
#include "runtime/sim/replay.h"

namespace trackwright {

struct BotOrders {
    Skill skill = Skill::expert;
    RunSetup setup;     ///< Its seed also decides the bot's choices.
    int last_wave = 0;  ///< It stops once this wave is over. 0: `goal_waves`.
};

/// A bot's game at one moment. A copy goes on independently.
struct BotRun {
    World world;
    Replay replay;
    RunLog log;
    Shopper shopper;
    int last_wave = 0;
    int waves_played = 0;  ///< The number of the last.
    Cancellation cancellation;

    bool won() const;  ///< Alive, with every wave up to the last one over.
    bool is_over() const;
};

/// Throws InputError as `new_world` does.
[[nodiscard]] BotRun new_bot_run(std::shared_ptr<const Game> game, const BotOrders& orders,
                                 Cancellation cancellation = {});

/// Shops, sends the next wave and plays, without searching, until that is over or another is due.
/// It gives up once lives fall below `least_lives`.
void play_wave(BotRun& run, std::int64_t least_lives = 0);

/// A whole game, with its replay sealed.
[[nodiscard]] BotRun play_game(std::shared_ptr<const Game> game, const BotOrders& orders,
                               Cancellation cancellation = {});

}  // namespace trackwright
