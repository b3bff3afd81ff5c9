#pragma once

#include "editor/ui/editor.h"

namespace trackwright {

/// Lists the undo steps. Choosing one goes back or forward to it at once.
void open_history(Editor& editor);

}  // namespace trackwright
