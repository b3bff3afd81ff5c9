// Opening and saving, and noticing when another program changes the level's file.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "editor/files/file_stamp.h"
#include "editor/files/recovery.h"
#include "editor/model/workspace.h"

namespace trackwright {

/// A level that is read and ready to replace the open one.
struct Opening {
    Level level;
    std::filesystem::path path;
    bool saved = true;
    std::shared_ptr<const Image> untraced_art;  ///< When the level was just made for this picture.
};

/// A level, or a new one for a picture. Throws InputError with the file and the cause.
[[nodiscard]] Opening read_opening(const std::filesystem::path& file);
[[nodiscard]] Opening read_opening(const Rescue& rescue);

/// Where to suggest that a level is first saved: beside its art, or by its name alone.
[[nodiscard]] std::filesystem::path suggested_path(const Workspace& workspace);

class LevelKeeper {
public:
    /// From now on the workspace's file is taken to be as it is on disk.
    void watch(const Workspace& workspace);
    /// Throws InputError, and then leaves both the old file and the workspace as they were.
    void save(Workspace& workspace, const std::filesystem::path& file);
    /// As an edit, so that undo brings back what it replaces. Throws InputError.
    void reload(Workspace& workspace);

    /// Now and then. A change is taken in at once when nothing is unsaved, and is otherwise left as a conflict.
    /// True when there is news to show.
    bool look_at_disk(Workspace& workspace);
    /// Saving now would overwrite what another program wrote.
    [[nodiscard]] bool in_conflict(const Workspace& workspace) const;
    bool conflict_seen() const { return seen_ && seen_ != known_; }

private:
    std::optional<FileStamp> known_;  ///< Of what we last read or wrote.
    std::optional<FileStamp> seen_;
};

}  // namespace trackwright
