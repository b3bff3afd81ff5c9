#pragma once

#include "editor/model/background.h"
#include "editor/model/workspace.h"
#include "runtime/lab/tune.h"

namespace trackwright {

/// Tunes the waves in the background, and makes the result one edit.
class WaveTuner {
public:
    void start(const Document& document, TuneOptions options);
    void cancel() { job_.cancel(); }
    /// Applies a finished tuning, unless it is no better or the level has changed since. Throws InputError for a level
    /// that cannot be played.
    void update(Workspace& workspace);

    bool busy() const { return job_.busy(); }
    double share_done() const { return job_.share_done(); }

private:
    Background<Tuning> job_;
    std::shared_ptr<const Level> level_;
    DifficultyCurve target_;
};

}  // namespace trackwright
