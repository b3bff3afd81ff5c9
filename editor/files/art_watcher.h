// Keeps `Workspace::art` in step with the level and with the picture's file.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/files/file_stamp.h"
#include "editor/model/background.h"
#include "editor/model/workspace.h"

namespace trackwright {

class ArtWatcher {
public:
    /// Takes the level's picture from one who has just read it.
    void adopt(Workspace& workspace, std::shared_ptr<const Image> art);
    /// Each frame. It loads in the background, and stretches a picture of another size to the level's.
    void update(Workspace& workspace);
    /// Now and then. True when the file has changed.
    bool look_at_disk();

    bool busy() const { return loading_.busy(); }
    void wait() const { loading_.wait(); }

    std::string failure;             ///< Why there is no picture, when the level names one.
    std::optional<Vec2> other_size;  ///< Of the file, when that is not the level's.
    bool repainted = false;          ///< Set by a reload, and cleared by whoever deals with it.

private:
    struct Loaded {
        std::shared_ptr<const Image> image;
        Vec2 file_size;
    };
    void load();

    Art wanted_;
    std::optional<FileStamp> stamp_;
    Background<Loaded> loading_;
};

}  // namespace trackwright
