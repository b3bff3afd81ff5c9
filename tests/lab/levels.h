#pragma once

#include "runtime/bots/bot.h"
#include "tests/support/small_level.h"

namespace trackwright {

/// The small level with only its first waves.
inline Level short_level(std::size_t waves) {
    Level level = small_level();
    level.waves.resize(waves);
    return level;
}

inline BotRun bot_game(const Level& level, Skill skill = Skill::expert, int seed = 1) {
    return play_game(compile_game(level), {skill, {.seed = seed}});
}

}  // namespace trackwright
