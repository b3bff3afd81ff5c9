// Copies of unsaved work, kept apart from the level's own file. Each is an ordinary level file, beside a note of where
// it came from. A running editor holds a lock on its note, which the system drops however the editor ends.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "editor/model/background.h"
#include "editor/model/workspace.h"

namespace trackwright {

/// What an editor that is no longer running left unsaved.
struct Rescue {
    std::filesystem::path copy;
    std::filesystem::path origin;  ///< Empty for a level that was never saved.
    std::string name;
};

/// Newest first.
[[nodiscard]] std::vector<Rescue> find_rescues();
void discard_rescue(const Rescue& rescue);

class RecoveryWriter {
public:
    RecoveryWriter();
    /// Each frame. Writes a copy in the background after an edit, and removes it once all is saved.
    void update(Workspace& workspace);
    /// The same, and waits for the disk. False when a copy could not be written.
    bool flush(Workspace& workspace);
    /// For work that the user gives up. Without this call, the copy outlives the writer.
    void discard();

private:
    struct Files;
    std::shared_ptr<Files> files_;
    Revision written_ = 0;  ///< 0: there is no copy.
    bool failing_ = false;
    Background<bool> writing_;
};

}  // namespace trackwright
