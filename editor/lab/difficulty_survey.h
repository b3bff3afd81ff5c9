// Keeps a balance of the level being edited, in the background: a rough one at once, and then better ones.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "editor/model/background.h"
#include "editor/model/document.h"
#include "runtime/lab/balance/findings.h"

namespace trackwright {

/// On all cores but one, which is left to the window.
[[nodiscard]] Work background_work(Progress& progress);

struct Survey {
    Balance balance;
    std::vector<Finding> findings;
};

class DifficultySurvey {
public:
    /// Call it each frame that the result is wanted. It starts nothing once the last stage is in, which without
    /// `sharpens` is the first.
    void update(const Document& document, const std::string& preset, bool sharpens = true);
    /// Frees the cores until the next `update`.
    void rest() { job_.cancel(); }

    /// The newest, which may be of the level before the last edit. Null when there is none.
    const Survey* result() const { return result_ ? &*result_ : nullptr; }
    bool is_current() const { return current_; }
    bool busy() const { return job_.busy(); }
    /// Why the level cannot be played, or empty.
    const std::string& fault() const { return fault_; }

private:
    void take_result();
    void start_afresh(const Document& document, const std::string& preset);
    void play_next_stage();

    Background<Survey> job_;
    std::optional<Survey> result_;
    bool current_ = false;
    bool first_stage_ = false;
    std::string fault_;
    Revision revision_ = 0;
    std::string preset_;
    std::chrono::steady_clock::time_point started_;
};

}  // namespace trackwright
