// The run that is played on the editor's canvas.
#pragma once

#include "editor/model/document.h"
#include "runtime/view/player.h"

namespace trackwright {

struct Playtest {
    Player player;
    Revision revision = 0;  ///< Of the level that is being played.
};

}  // namespace trackwright
