#pragma once

#include <string>

#include "editor/model/background.h"
#include "editor/ui/editor.h"
#include "runtime/lab/balance/balance.h"

namespace trackwright {

/// Says whether the level's proof stands, and keeps, shows or removes one.
class ProofControls {
public:
    void update(Editor& editor);
    /// `balance` is of the level as it is now, or null.
    void draw(Editor& editor, const Balance* balance);

private:
    void draw_verdict(const Editor& editor);

    Background<Replay> search_;
    Background<std::string> check_;
    Revision checked_ = 0;
    std::string fault_;
};

}  // namespace trackwright
