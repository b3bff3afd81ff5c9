// Ways into a playtest, and what can be done to one. They run between frames, and may throw InputError.
#pragma once

#include <vector>

#include "editor/ui/shell/actions.h"
#include "runtime/bots/skill.h"
#include "runtime/sim/recording.h"
#include "runtime/view/stage.h"

namespace trackwright {

/// Goes to the start of a wave in a bot's game, to watch it or, with `hands_over`, to play on from there.
void cue_bot(Editor& editor, Skill skill, const RunSetup& setup, int wave, bool hands_over);
void watch_replay(Editor& editor, Replay replay);

/// For the Play menu: moving along the timeline, replays and proofs.
[[nodiscard]] std::vector<Action> timeline_actions();

[[nodiscard]] Stage overlay_stage(const View& view);

}  // namespace trackwright
